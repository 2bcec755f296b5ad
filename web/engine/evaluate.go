package engine

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/protocol"
)

// evaluateStep is how many images are read between two chances to stop.
const evaluateStep = 100

// evaluate answers [protocol.Evaluate].
func (e *engine) evaluate(args protocol.JobArgs, r protocol.Request) (protocol.Score, []byte, error) {
	j := e.begin(args.Job, r)
	network, err := e.predictor(args.Model)
	if err != nil {
		return protocol.Score{}, nil, err
	}
	if args.Data.Classes, err = preset.NameLabels(args.Data.Classes, args.Names); err != nil {
		return protocol.Score{}, nil, err
	}
	if _, err := args.Data.Classes.Among(class.Of(network)); err != nil { // before any download
		return protocol.Score{}, nil, err
	}
	var t tally
	spans, total := dataset.Scored(args.Data.Source(), args.Data.Whole)
	for n, span := range spans {
		if n == 1 { // only now, so that these downloads do not delay the first score
			rest := dataset.Span{Part: span.Part, From: span.From, To: total}
			if err := e.prefetch(args.Data, rest.Shards()); err != nil {
				return protocol.Score{}, nil, err
			}
		}
		sets, err := e.fetch(j, args.Data, span)
		if err != nil {
			return protocol.Score{}, nil, err
		}
		images, err := ink.ForNetwork(network, sets[0])
		if err != nil {
			return protocol.Score{}, nil, err
		}
		for i := 0; i < images.Len(); i += evaluateStep {
			if !j.proceed() {
				return protocol.Score{}, nil, protocol.ErrStopped
			}
			t.add(network, images.Slice(i, min(i+evaluateStep, images.Len())))
			if t.total == protocol.SampleSize {
				protocol.Sampled.Emit(r, t.score())
			}
		}
	}
	return t.score(), t.answers, nil
}

// tally is how a network has done so far.
type tally struct {
	correct, total int
	answers        []byte // a protocol.Answer for each image
}

func (t *tally) add(network *nn.Network, images dataset.Set) {
	outputs := network.PredictPixels(images.Pixels)
	t.correct += images.Matches(outputs)
	t.total += images.Len()
	for one := range slices.Chunk(outputs, network.Plan().Outputs()) {
		label := images.Classes.Decode(one)
		answer := protocol.Answer{Class: uint16(label), Confidence: byte(255 * images.Classes.Probabilities(one)[label])}
		t.answers = answer.Append(t.answers)
	}
}

func (t *tally) score() protocol.Score {
	return protocol.Score{Accuracy: float64(t.correct) / float64(max(t.total, 1)), Total: t.total}
}
