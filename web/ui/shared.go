package ui

import (
	"encoding/binary"
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/store"
)

// shared is what all components have in common.
type shared struct {
	hub       protocol.Caller
	stale     chan struct{} // holds a token while the page needs rendering
	showing   string        // the view
	listening js.Value      // an AbortController for the listeners
	problem   error         // of the page as a whole
	retired   bool          // another program has the page

	language, wanted string // the second differs while it downloads, or if that has failed

	models  []*model
	current *model   // the one that reads the pad
	onModel []func() // called when current changes, or its weights do

	data        protocol.Data // to train on
	dataAddress string        // its URLs, if it came by any
	onData      []func()

	// Only the app has these.
	keeps    bool  // it has a store
	unkept   error // why that does not work
	edits    int   // how many times this tab has written to it
	noted    string
	drawings []store.Drawing

	// Only a figure has these.
	attributes figure.Attributes
	offer      func() offer   // what it gives to figures that are linked to it
	facts      map[string]any // the detail of its change event
}

type offer struct {
	Model *protocol.ModelInfo `json:"model,omitempty"`
	Job   string              `json:"job,omitempty"` // that is training it
}

func newShared(hub protocol.Caller) *shared {
	s := &shared{hub: hub, language: "en", stale: make(chan struct{}, 1), models: shippedModels()}
	s.current, s.offer = s.models[0], func() offer { return offer{Model: &s.current.info} }
	return s
}

func (s *shared) common() *shared { return s }

// refresh has the page rendered soon.
func (s *shared) refresh() {
	select {
	case s.stale <- struct{}{}:
	default:
	}
}

// background runs work that may block, and then has the page rendered.
func (s *shared) background(work func()) {
	go func() {
		work()
		s.refresh()
	}()
}

// newName returns a name for a job or a model, which no other figure or tab will have.
func newName() string { return strconv.FormatUint(rand.Uint64(), 36) }

// control sends a command to a job. If its worker has died, the job itself says so.
func (s *shared) control(job string, command protocol.Command) {
	go func() { _, _ = s.hub.Call("control", protocol.ControlArgs{Job: job, Command: command}, nil, nil) }()
}

// callHub makes a request whose reply holds a T.
func callHub[T any](hub protocol.Caller, op string, args any, body []byte, onEvent func(string, protocol.Message)) (value T, rest protocol.Body, err error) {
	reply, err := hub.Call(op, args, body, onEvent)
	if err == nil {
		err = json.Unmarshal(reply.JSON, &value)
	}
	return value, reply.Body, err
}

// bytes makes a request whose reply is bytes.
func (s *shared) bytes(op string, args any, body []byte) ([]byte, error) {
	reply, err := s.hub.Call(op, args, body, nil)
	if err != nil {
		return nil, err
	}
	return protocol.ReadAll(reply.Body, nil)
}

// shard returns the images in one shard.
func (s *shared) shard(name string) (dataset.Set, error) {
	shard, err := s.bytes("shard", name, nil)
	if err != nil {
		return dataset.Set{}, err
	}
	return dataset.ParseShard(shard)
}

// predict returns a model's outputs for some images.
func (s *shared) predict(model string, pixels []byte) (outputs []float32, err error) {
	reply, err := s.bytes("predict", protocol.ModelArgs{Model: model}, pixels)
	for word := range slices.Chunk(reply, 4) {
		outputs = append(outputs, math.Float32frombits(binary.LittleEndian.Uint32(word)))
	}
	return outputs, err
}

// latest keeps work from piling up. While it runs, any number of requests
// become a single further run.
type latest struct{ running, again bool }

// request has the page rendered after each run.
func (l *latest) request(s *shared, work func()) {
	l.run(func() {
		work()
		s.refresh()
	})
}

func (l *latest) run(work func()) {
	l.again = true
	if l.running {
		return
	}
	l.running = true
	go func() {
		for l.again {
			l.again = false
			work()
		}
		l.running = false
	}()
}
