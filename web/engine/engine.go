// Package engine is what runs in a web worker: it answers requests to read,
// predict and train. It knows nothing of the browser, which it reaches only
// through a [Caller], and so it is tested without one.
package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/preset"
)

// Body is the bytes that come with a message. They stay on the browser's side
// until they are read, so large ones can pass through in pieces.
type Body interface {
	io.Reader
	Len() int // of what is still unread
}

// Request is a call to the engine.
type Request struct {
	Op   string
	Args []byte // JSON
	Body Body

	// Emit sends an event to the caller, ahead of the reply.
	Emit func(name string, event Reply)
}

// Reply is a value that can be written as JSON, with optional bytes.
type Reply struct {
	Value any
	Bytes []byte
}

// Failure is an error as it crosses to the caller.
type Failure struct {
	Message string `json:"message"`
	Option  string `json:"option,omitempty"` // the training option at fault
	Retry   bool   `json:"retry,omitempty"`  // a download failed, and may work next time
}

func (f *Failure) Error() string { return f.Message }

// Describe returns err as a Failure.
func Describe(err error) *Failure {
	f := &Failure{Message: err.Error()}
	if inner, ok := errors.AsType[*Failure](err); ok {
		f.Option, f.Retry = inner.Option, inner.Retry
	}
	if bad, ok := errors.AsType[*preset.OptionError](err); ok {
		f.Option = bad.Option
	}
	return f
}

// Engine serves requests. Call Serve from a goroutine for each, on one thread.
type Engine struct {
	hub        Caller
	yield      func()
	operations map[string]Operation
	data       Data                     // the images last used
	source     *dataset.Sharded         // those of them that have been fetched
	shard      []byte                   // through which they pass
	models     []cachedModel            // most recently used first
	pixels     [128 * digit.Pixels]byte // through which images pass on their way to a network
	outputs    []float32
	job        *job // the long request in progress, or the last
}

type cachedModel struct {
	id      string
	network *nn.Network
}

// Operation answers one kind of request.
type Operation func(Request) (Reply, error)

// New returns an engine that gets its files from hub. During a long request it
// calls yield, which must let waiting requests in. It can do more besides its own operations.
func New(hub Caller, yield func(), more map[string]Operation) *Engine {
	e := &Engine{hub: hub, yield: yield}
	e.operations = map[string]Operation{
		"kernels":   func(Request) (Reply, error) { return Reply{Value: nn.Kernels()}, nil },
		"describe":  WithArgs(e.describe),
		"read":      WithArgs(e.read),
		"predict":   WithArgs(e.predict),
		"train":     WithArgs(e.train),
		"evaluate":  WithArgs(e.evaluate),
		"teach":     WithArgs(e.teach),
		"baselines": WithArgs(e.baselines),
		"control":   WithArgs(e.control),
	}
	maps.Copy(e.operations, more)
	return e
}

// WithArgs gives an operation its arguments as a struct.
func WithArgs[A any](op func(A, Request) (Reply, error)) Operation {
	return func(r Request) (Reply, error) {
		var args A
		if err := json.Unmarshal(r.Args, &args); err != nil {
			return Reply{}, fmt.Errorf("bad arguments to %s: %w", r.Op, err)
		}
		return op(args, r)
	}
}

// Serve answers a request. A panic becomes an error, so that one bad request
// does not end the worker.
func (e *Engine) Serve(r Request) (reply Reply, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("%s failed: %v", r.Op, p)
		}
	}()
	op, ok := e.operations[r.Op]
	if !ok {
		return Reply{}, fmt.Errorf("there is no operation %q", r.Op)
	}
	return op(r)
}

// ReadAll returns the rest of a body, in buffer if that has the room.
func ReadAll(body Body, buffer []byte) ([]byte, error) {
	if cap(buffer) < body.Len() {
		buffer = make([]byte, body.Len())
	}
	buffer = buffer[:body.Len()]
	_, err := io.ReadFull(body, buffer)
	return buffer, err
}
