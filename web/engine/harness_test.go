package engine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights"
)

// fakeHub holds files, and passes every other request to an engine.
type fakeHub struct {
	*testing.T
	engine protocol.Server
	files  map[string][]byte
	mutex  sync.Mutex // for files, and for during

	shares []protocol.ShareArgs
	// beforeAssess is called before a helper starts on a span.
	beforeAssess func(protocol.AssessArgs) error

	// during is called in each of the engine's requests, when commands could arrive.
	during func(op string)
}

// images is a few random pictures, which a fakeHub has.
var images = protocol.Data{ID: "data/", Train: 120, Test: 40}

func newHub(t *testing.T) *fakeHub {
	h := &fakeHub{T: t, files: map[string][]byte{"classic": must(weights.File(weights.Classic))}, during: func(string) {}}
	h.beforeAssess = func(protocol.AssessArgs) error { return nil }
	h.engine = New(h, func() {})
	h.files["data/train-00"] = randomImages(images.Train).Shard(0)
	h.files["data/test-00"] = randomImages(images.Test).Shard(0)
	return h
}

func randomImages(count int) (set dataset.Set) {
	random := rand.NewChaCha8([32]byte{byte(count)})
	for i := range count {
		pixels := make([]byte, digit.Pixels)
		_, _ = random.Read(pixels[200:500])
		set.Add(pixels, i%10)
	}
	return set
}

func (h *fakeHub) Call(op string, args any, body []byte, onEvent func(string, protocol.Message)) (protocol.Message, error) {
	h.mutex.Lock()
	during := h.during
	h.mutex.Unlock()
	during(op)
	server := append(protocol.Server{
		protocol.Keep.Handle(func(string, protocol.Request) (string, error) {
			return h.keep(body), nil
		}),
		protocol.Share.Handle(func(args protocol.ShareArgs, r protocol.Request) (protocol.None, error) {
			return nil, h.share(args, body, r)
		}),
		protocol.Help.Handle(func(protocol.HelpArgs, protocol.Request) (protocol.None, error) { return nil, nil }),
		protocol.File.HandleWithBytes(func(args protocol.FileArgs, _ protocol.Request) (protocol.None, []byte, error) {
			return h.file(args.Model)
		}),
		protocol.Shard.HandleWithBytes(func(name string, _ protocol.Request) (protocol.None, []byte, error) {
			return h.file(name)
		}),
		protocol.Asset.HandleWithBytes(func(name string, _ protocol.Request) (protocol.None, []byte, error) {
			file, err := weights.File(strings.TrimSuffix(name, ".safetensors"))
			return nil, file, err
		}),
		protocol.Prefetch.Handle(func([]string, protocol.Request) (protocol.None, error) { return nil, nil }),
	}, h.engine...)
	reply, err := server.Serve(protocol.Request{
		Op: op, Args: must(json.Marshal(args)), Body: bytes.NewReader(body),
		Emit: func(name string, event protocol.Reply) { onEvent(name, messageOf(event)) },
	})
	if err != nil {
		return protocol.Message{}, protocol.Describe(err)
	}
	return messageOf(reply), nil
}

func (h *fakeHub) keep(file []byte) string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	id := fmt.Sprint("file-", len(h.files))
	h.files[id] = file
	return id
}

// share has a new engine assess the spans, last first.
func (h *fakeHub) share(args protocol.ShareArgs, model []byte, r protocol.Request) error {
	if model != nil {
		args.Model = h.keep(model)
	}
	h.mutex.Lock()
	h.shares = append(h.shares, args)
	h.mutex.Unlock()
	helper := New(h, func() {})
	for i, span := range slices.Backward(args.Spans) {
		one := protocol.AssessArgs{Test: args.Test, Span: span}
		if err := h.beforeAssess(one); err != nil {
			return err
		}
		reply, err := helper.Serve(protocol.Request{Op: string(protocol.Assess), Args: must(json.Marshal(one))})
		if err != nil {
			return err
		}
		result := reply.Value.(protocol.Assessment)
		result.Index = i
		protocol.Assessed.Emit(r, result)
	}
	return nil
}

func (h *fakeHub) file(id string) (protocol.None, []byte, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.files[id] == nil {
		return nil, nil, &protocol.Failure{Message: fault.Message{Text: "not found"}, Retry: true}
	}
	return nil, h.files[id], nil
}

func messageOf(reply protocol.Reply) protocol.Message {
	return protocol.Message{JSON: must(json.Marshal(reply.Value)), Body: bytes.NewReader(reply.Bytes)}
}

// command steers the job that has no name.
func (h *fakeHub) command(c protocol.Command) {
	if _, err := protocol.Control.Call(h, protocol.ControlArgs{Command: c}); err != nil {
		h.Error(err)
	}
}

// once calls act during the engine's next request for op.
func (h *fakeHub) once(op string, act func()) {
	h.during = func(called string) {
		if called == op {
			h.mutex.Lock()
			h.during = func(string) {}
			h.mutex.Unlock()
			act()
		}
	}
}

func (h *fakeHub) train(args protocol.TrainArgs, listeners ...protocol.Listener) protocol.Trained {
	h.Helper()
	trained, err := protocol.Train.Call(h, args, listeners...)
	if err != nil {
		h.Fatal(err)
	}
	return trained
}

// small returns a leg of 3 epochs of 7 steps each, with more options as names and values.
func small(more ...string) protocol.TrainArgs {
	options := protocol.Options{"layers": "dense 9, relu, dense 10", "samples": "70", "batch": "10", "epochs": "3"}
	for i := 0; i < len(more); i += 2 {
		options[more[i]] = more[i+1]
	}
	return protocol.TrainArgs{Options: options, Data: images}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
