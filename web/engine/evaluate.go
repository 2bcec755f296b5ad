package engine

import (
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/protocol"
)

// evaluate answers [protocol.Evaluate].
func (e *engine) evaluate(args protocol.JobArgs, r protocol.Request) (_ protocol.Score, answers []byte, err error) {
	j := e.begin(args.Job, r)
	network, err := e.predictor(args.Model)
	if err != nil {
		return protocol.Score{}, nil, err
	}
	test := protocol.Test{Job: args.Job, Model: args.Model, Data: args.Data, Answers: true}
	if test.Classes, err = preset.NameLabels(args.Data.Classes, args.Names); err != nil {
		return protocol.Score{}, nil, err
	}
	if _, err := test.Classes.Among(class.Of(network)); err != nil { // before any download
		return protocol.Score{}, nil, err
	}

	// The sample is tested first and apart, so that the other downloads do not delay it.
	sample, rest := splitSample(args.Data)
	var tally experiment.Tally
	for i, spans := range [][]dataset.Span{sample, rest} {
		e.prefetch(args.Data, spans)
		s := &share{args: protocol.ShareArgs{Test: test, Number: i + 1, Spans: tasksOf(network, spans...)}, onResults: func() {}}
		for s.start(e, j, network); !s.ended(); {
			s.askForWork(e)
			n, ok := await(j, s.news)
			if !ok {
				return protocol.Score{}, nil, protocol.ErrStopped
			}
			s.take(n)
		}
		if s.err != nil {
			return protocol.Score{}, nil, s.err
		}
		for _, result := range s.results {
			tally.Add(result.Tally)
			answers = append(answers, result.Answers...)
		}
		if i == 0 && tally.Total == protocol.SampleSize {
			protocol.Sampled.Emit(r, scoreOf(tally))
		}
	}
	return scoreOf(tally), answers, nil
}

// splitSample returns the spans on which a model is scored: those of the first [protocol.SampleSize] images, and the rest.
func splitSample(data protocol.Data) (sample, rest []dataset.Span) {
	spans, _ := dataset.Scored(data.Source(), data.Whole)
	wanted := protocol.SampleSize
	for _, span := range spans {
		end := min(span.From+wanted, span.To)
		if wanted -= end - span.From; end > span.From {
			sample = append(sample, dataset.Span{Part: span.Part, From: span.From, To: end})
		}
		if end < span.To {
			rest = append(rest, dataset.Span{Part: span.Part, From: end, To: span.To})
		}
	}
	return sample, rest
}

func scoreOf(t experiment.Tally) protocol.Score {
	return protocol.Score{Accuracy: float64(t.Correct) / float64(max(t.Total, 1)), Total: t.Total}
}
