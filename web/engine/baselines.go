package engine

import (
	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/nn/dataset"
)

// BaselineSamples is how many training images the page fits its baselines on.
const BaselineSamples = 4000

// baselines replies with a list of baseline.Score.
func (e *Engine) baselines(args JobArgs, r Request) (Reply, error) {
	source := args.Data.Source()
	sets, err := e.fetch(e.begin(), r, args.Data,
		dataset.Span{Part: dataset.Train, To: min(BaselineSamples, source.Len(dataset.Train))}, dataset.Span{Part: dataset.Test, To: source.Len(dataset.Test)})
	if err != nil {
		return Reply{}, err
	}
	train, test := sets[0], sets[1]
	return Reply{Value: []baseline.Score{baseline.TunedSVM.Score(train, test), baseline.Darkness(train, test), baseline.Guess(test)}}, nil
}
