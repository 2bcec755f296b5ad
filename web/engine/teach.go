package engine

import (
	"errors"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/teach"
)

// TeachArgs gives the labels of the frames in a teach request's body.
type TeachArgs struct {
	JobArgs
	Labels []byte `json:"labels"`
}

// teach replies with the ModelInfo of a copy that has learned the last frame.
func (e *Engine) teach(args TeachArgs, r Request) (Reply, error) {
	j := e.begin()
	network, err := e.predictor(args.Model)
	if err != nil {
		return Reply{}, err
	}
	lessons := dataset.Set{Labels: args.Labels}
	if lessons.Pixels, err = ReadAll(r.Body, nil); err != nil {
		return Reply{}, err
	}
	if lessons.Len() == 0 || len(lessons.Pixels) != lessons.Len()*digit.Pixels || lessons.CheckLabels() != nil {
		return Reply{}, errors.New("each lesson needs a frame and a digit")
	}
	replay, err := e.fetch(j, r, Data{}, dataset.Span{Part: dataset.Train, To: dataset.ShardSize})
	if err != nil {
		return Reply{}, err
	}
	if network, err = teach.Teach(network, lessons, replay[0]); err != nil {
		return Reply{}, err
	}
	info, err := Keep(e.hub, network)
	return Reply{Value: info}, err
}
