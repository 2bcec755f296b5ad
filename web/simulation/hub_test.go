package simulation

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/protocol"
)

// hub is a tab's hub, as the comments of package protocol describe it.
type hub struct {
	*process
	browser  *browser
	handlers map[string]func(*request) (any, error)
	requests []*request // whose replies have yet to be heard
	jobs     map[string]*job

	files  map[string]file
	made   int
	claims []string
	stale  bool // another tab has changed the store
}

// file is some weights or a trainer's memory, of which only the digest matters.
type file struct {
	digest string
	again  int  // how many more times than once it has been given to a figure's view
	cached bool // it came from an address, so it need never be released
}

type request struct {
	op        string
	args      []byte
	body      []byte
	events    []event
	heard     int  // of the events
	dropped   bool // with the view that made it
	replied   bool
	reply     []byte
	replyBody []byte
	err       error
}

type event struct {
	name string
	json []byte
}

func (r *request) emit(name string, value any) {
	r.events = append(r.events, event{name, encode(value)})
}

func emit[Value any](r *request, e protocol.Event[Value], value Value) { r.emit(string(e), value) }

func handle[Args, Value any](h *hub, op protocol.Op[Args, Value], answer func(Args, *request) (Value, error)) {
	h.handlers[string(op)] = func(r *request) (any, error) { return answer(decode[Args](r.args), r) }
}

func newHub(b *browser) *hub {
	h := &hub{
		process: &process{scheduler: b.scheduler}, browser: b,
		handlers: map[string]func(*request) (any, error){}, jobs: map[string]*job{}, files: map[string]file{},
	}
	handle(h, protocol.Load, h.load)
	handle(h, protocol.LoadData, h.loadData)
	handle(h, protocol.Release, h.release)
	handle(h, protocol.Train, h.train)
	handle(h, protocol.Control, h.control)
	handle(h, protocol.Teach, h.teach)
	handle(h, protocol.Evaluate, h.evaluate)
	handle(h, protocol.Baselines, func(protocol.JobArgs, *request) ([]baseline.Score, error) { return nil, nil })
	h.handleStore()
	return h
}

// infallible are the requests that fail only when the whole tab has gone.
var infallible = []string{"release", "control", "claim", "watchStore"}

var errUnlucky = &protocol.Failure{Message: fault.Message{Text: "that failed by chance"}, Retry: true}

// Call implements [protocol.Caller]. The effect, each event and the reply are separate steps.
func (h *hub) Call(op string, args any, body []byte, hear func(string, protocol.Message)) (protocol.Message, error) {
	r := h.rejoin(args)
	if r == nil {
		r = &request{op: op, args: encode(args), body: body}
		h.requests = append(h.requests, r)
		h.Go(func() { h.answer(r) })
	}
	for {
		h.await(func() bool { return r.heard < len(r.events) || r.replied })
		if r.heard == len(r.events) {
			h.requests = slices.DeleteFunc(h.requests, func(other *request) bool { return other == r })
			return protocol.Message{JSON: r.reply, Body: bytes.NewReader(r.replyBody)}, r.err
		}
		e := r.events[r.heard]
		r.heard++
		hear(e.name, protocol.Message{JSON: e.json})
	}
}

func (h *hub) answer(r *request) {
	if r.dropped {
		return
	}
	var value any
	if h.browser.unlucky() && !slices.Contains(infallible, r.op) {
		r.err = errUnlucky
	} else {
		value, r.err = h.handlers[r.op](r)
	}
	r.reply, r.replied = encode(value), true
}

// rejoin returns the request of a leg that an earlier view of a figure began, or nil.
func (h *hub) rejoin(args any) *request {
	train, ok := args.(protocol.TrainArgs)
	for _, r := range h.requests {
		if ok && r.op == string(protocol.Train) && decode[protocol.TrainArgs](r.args).Job == train.Job {
			return r
		}
	}
	return nil
}

func (h *hub) keep(f file) string {
	h.made++
	id := fmt.Sprintf("<file %d>", h.made)
	h.files[id] = f
	return id
}

func (h *hub) keepModel(digest string) protocol.ModelInfo {
	w := h.browser.weights[digest]
	return protocol.ModelInfo{
		ID: h.keep(file{digest: digest}), Digest: digest, Layers: w.layers, Loss: w.loss, Outputs: 10, Deviation: 1,
		Classes: w.classes,
	}
}

// open returns the digest of a file that a request cannot do without.
func (h *hub) open(id string, r *request) string {
	f, held := h.files[id]
	if !held && id != "" {
		h.browser.failf("%s needs %s, which has been released", r.op, id)
	}
	return f.digest
}

func (h *hub) release(args protocol.ModelArgs, r *request) (protocol.None, error) {
	h.open(args.Model, r)
	if f := h.files[args.Model]; f.again > 0 {
		f.again--
		h.files[args.Model] = f
	} else {
		delete(h.files, args.Model)
	}
	return nil, nil
}

// load takes the hook of a file input as the digest of the weights in its file. That of a
// download is the hash of its address.
func (h *hub) load(args protocol.LoadArgs, _ *request) (protocol.ModelInfo, error) {
	digest, local := strings.CutPrefix(args.Source, "input:")
	if !local {
		digest = hash(args.Source)
	}
	if _, known := h.browser.weights[digest]; !known {
		h.browser.weights[digest] = weights{layers: "dense 30, sigmoid, dense 10", loss: "quadratic"}
	}
	if args.Hints["invert"] == "true" {
		inverted := h.browser.weights[digest]
		digest = hash(digest, "inverted")
		h.browser.weights[digest] = inverted
	}
	info := h.keepModel(digest)
	info.Invert = args.Hints["invert"] == "true"
	h.files[info.ID] = file{digest: digest, cached: !local && len(args.Hints) == 0}
	return info, nil
}

// loadData takes the hook of a file input as "CONTENTS/NAME". All contents but "doodles" are digits.
func (h *hub) loadData(args protocol.LoadDataArgs, r *request) (protocol.Data, error) {
	folder, name := path.Split(strings.TrimPrefix(args.Source, "input:"))
	emit(r, protocol.Downloaded, protocol.Download{Done: 1, Total: 2})
	h.made++
	classes := class.Digits
	if path.Base(folder) == "doodles" {
		classes, _ = class.Parse("cat, rainbow, train")
	}
	return protocol.Data{
		ID: fmt.Sprint("data-", h.made), Digest: path.Base(folder), Name: name, Train: 800, Test: 200, Whole: true,
		Classes: classes,
	}, nil
}

func encode(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return text
}

func decode[Value any](text []byte) (value Value) {
	if err := json.Unmarshal(text, &value); err != nil {
		panic(err)
	}
	return value
}
