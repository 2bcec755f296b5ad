package engine

import (
	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/protocol"
)

// baselines answers [protocol.Baselines].
func (e *engine) baselines(args protocol.JobArgs, r protocol.Request) ([]baseline.Score, error) {
	source := args.Data.Source()
	sets, err := e.fetch(e.begin(args.Job, r), args.Data,
		dataset.Span{Part: dataset.Train, To: min(protocol.BaselineSamples, source.Len(dataset.Train))},
		dataset.Span{Part: dataset.Test, To: source.Len(dataset.Test)})
	if err != nil {
		return nil, err
	}
	train, test := sets[0], sets[1]
	var scores []baseline.Score
	if baseline.CheckSVM(train.Classes) == nil {
		scores = append(scores, baseline.TunedSVM.Score(train, test))
	}
	return append(scores, baseline.Darkness(train, test), baseline.Guess(test)), nil
}
