package engine

import (
	"github.com/inkling-nn/inkling/nn/dataset"
)

// JobArgs names a long request and its model.
type JobArgs struct {
	Job   string `json:"job"`
	Model string `json:"model"`
}

// Score is how a model does on the first Total test images.
type Score struct {
	Accuracy float64 `json:"accuracy"`
	Total    int     `json:"total"`
}

// SampleSize is how many test images give a first score.
const SampleSize = 1000

// evaluate scores a model on MNIST's test images. It emits a "sample" event as
// soon as it has done the first SampleSize.
func (e *Engine) evaluate(args JobArgs, r Request) (Reply, error) {
	j := e.begin()
	network, err := e.predictor(args.Model)
	if err != nil {
		return Reply{}, err
	}
	const step = 100
	correct, total := 0, e.mnist.Len(dataset.Test)
	for _, span := range []dataset.Span{{Part: dataset.Test, To: SampleSize}, {Part: dataset.Test, From: SampleSize, To: total}} {
		sets, err := e.fetch(j, r, span)
		if err != nil {
			return Reply{}, err
		}
		for i := 0; i < sets[0].Len(); i += step {
			if !j.proceed() {
				return Reply{}, errStopped
			}
			correct += sets[0].Slice(i, i+step).Correct(network)
		}
		if span.To == SampleSize {
			r.Emit("sample", Reply{Value: Score{float64(correct) / SampleSize, SampleSize}})
		}
	}
	return Reply{Value: Score{float64(correct) / float64(total), total}}, nil
}
