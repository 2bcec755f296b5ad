package engine

import (
	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/protocol"
)

// baselines answers [protocol.Baselines].
func (e *engine) baselines(args protocol.JobArgs, r protocol.Request) ([]baseline.Score, error) {
	j, source := e.begin(args.Job, r), args.Data.Source()
	trainSpan := dataset.Span{Part: dataset.Train, To: min(protocol.BaselineSamples, source.Len(dataset.Train))}
	testSpan := dataset.Span{Part: dataset.Test, To: source.Len(dataset.Test)}
	e.prefetch(args.Data, []dataset.Span{trainSpan, testSpan})
	train, err := e.fetch(j, args.Data, trainSpan)
	if err != nil {
		return nil, err
	}
	test, err := e.fetch(j, args.Data, testSpan)
	if err != nil {
		return nil, err
	}
	var scores []baseline.Score
	if baseline.CheckSVM(train.Classes) == nil {
		scores = append(scores, baseline.TunedSVM.Score(train, test))
	}
	return append(scores, baseline.Darkness(train, test), baseline.Guess(test)), nil
}
