package engine

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/teach"
	"github.com/inkling-nn/inkling/web/protocol"
)

// teach answers [protocol.Teach].
func (e *engine) teach(args protocol.TeachArgs, r protocol.Request) (protocol.ModelInfo, error) {
	j := e.begin(args.Job, r)
	network, err := e.predictor(args.Model)
	if err != nil {
		return protocol.ModelInfo{}, err
	}
	lessons := dataset.Set{Labels: args.Labels, Classes: class.Of(network)}
	if lessons.Pixels, err = protocol.ReadAll(r.Body, nil); err != nil {
		return protocol.ModelInfo{}, err
	}
	if lessons.Len() == 0 || len(lessons.Pixels) != lessons.Len()*digit.Pixels || lessons.CheckLabels() != nil {
		return protocol.ModelInfo{}, fault.New("incomplete-lesson", "each lesson needs a frame and a digit")
	}
	replay, err := e.replay(j, network)
	if err != nil {
		return protocol.ModelInfo{}, err
	}
	if network, err = teach.Teach(network, lessons, replay); err != nil {
		return protocol.ModelInfo{}, err
	}
	return Keep(e.hub, network)
}

// replay returns the images that a network goes over while it learns: MNIST's if it reads such digits.
func (e *engine) replay(j *job, network *nn.Network) (dataset.Set, error) {
	if framing := network.Architecture().Framing; class.Of(network) != class.Digits || framing != ink.MassFraming {
		return teach.Scribbles(framing), nil
	}
	return e.fetch(j, protocol.Data{}, dataset.Span{Part: dataset.Train, To: dataset.ShardSize})
}
