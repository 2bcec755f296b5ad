// Package engine is what runs in a web worker: it answers requests to read,
// predict and train. It knows nothing of the browser, which it reaches only
// through a [protocol.Caller], and so it is tested without one.
package engine

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/protocol"
)

// engine is what a worker keeps from one request to the next.
type engine struct {
	hub   protocol.Caller
	yield func()
	job   *job          // the one in progress, or the last
	tasks map[*job]bool // the parts of shared work in progress, which may be other workers' jobs

	data     protocol.Data               // the images last used
	source   *dataset.Sharded            // those of them that have been fetched
	prepared map[preparation]dataset.Set // and those that have been framed again
	shard    []byte                      // through which they pass

	models   []cachedModel            // most recently used first
	building chan struct{}            // holds a token while one is looked up or built
	pixels   [128 * digit.Pixels]byte // through which images pass on their way to a network
	outputs  []float32
}

// New returns an engine that gets its files from hub. During a job it calls yield, which must
// let waiting requests in. Serve each request from a goroutine of its own, all on one thread.
func New(hub protocol.Caller, yield func()) protocol.Server {
	e := newEngine(hub, yield)
	return append(e.reading(),
		protocol.Assess.Handle(e.assess),
		protocol.Train.Handle(e.train),
		protocol.Evaluate.HandleWithBytes(e.evaluate),
		protocol.Teach.Handle(e.teach),
		protocol.Baselines.Handle(e.baselines),
		protocol.Control.Handle(e.control),
	)
}

// NewReader returns an engine that answers only the short requests. A program that has no other is much smaller.
func NewReader(hub protocol.Caller, yield func()) protocol.Server {
	return newEngine(hub, yield).reading()
}

func newEngine(hub protocol.Caller, yield func()) *engine {
	return &engine{hub: hub, yield: yield, tasks: map[*job]bool{}, building: make(chan struct{}, 1)}
}

func (e *engine) reading() protocol.Server {
	return protocol.Server{
		protocol.Kernels.Handle(kernels),
		protocol.DescribeModel.Handle(e.describe),
		protocol.Read.HandleWithBytes(e.read),
		protocol.Predict.HandleWithBytes(e.predict),
		protocol.Trace.HandleWithBytes(e.trace),
		protocol.Gradient.HandleWithBytes(e.gradient),
	}
}

func kernels(protocol.None, protocol.Request) (string, error) { return nn.Kernels(), nil }
