package survey

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/protocol"
)

// input is what a task works on.
type input struct {
	protocol.SurveyArgs
	network *nn.Network // folded, except for a profile; nil if the task names no model
	images  dataset.Set // of its span, with the network's labels and framing
	bytes   []byte      // that came with the request
}

// taskNamed returns what a worker does for a task, or nil.
func taskNamed(name string) func(input) []byte {
	switch name {
	case sketchTask:
		return sketch
	case layOutTask:
		return layOut
	case Top:
		return top
	case profileTask:
		return profile
	}
	return nil
}

// NewEngine is [engine.New], for a worker that can survey too.
func NewEngine(hub protocol.Caller, yield func()) protocol.Server {
	return append(engine.New(hub, yield), Server(hub)...)
}

// Server answers [protocol.Survey] in a worker.
func Server(hub protocol.Caller) protocol.Server {
	supplier := engine.NewSupplier(hub)
	answer := func(args protocol.SurveyArgs, r protocol.Request) (_ protocol.None, result []byte, err error) {
		task, in := taskNamed(args.Task), input{SurveyArgs: args}
		if task == nil {
			return nil, nil, fault.New("no-operation", "there is no operation %q", args.Task)
		}
		if in.bytes, err = protocol.ReadAll(r.Body, nil); err == nil && args.Model != "" {
			in.network, in.images, err = supplier.Supply(args, args.Task != profileTask)
		}
		if err != nil {
			return nil, nil, err
		}
		return nil, task(in), nil
	}
	return protocol.Server{protocol.Survey.HandleWithBytes(answer)}
}
