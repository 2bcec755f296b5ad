package engine

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
)

// JobArgs names a long request, its model and its images.
type JobArgs struct {
	Job   string `json:"job"`
	Model string `json:"model"`
	Data  Data   `json:"data"`
}

// Score is how a model does on the first Total test images.
type Score struct {
	Accuracy float64 `json:"accuracy"`
	Total    int     `json:"total"`
}

// SampleSize is how many test images give a first score.
const SampleSize = 1000

// evaluate scores a model on test images. It emits a "sample" event as
// soon as it has done the first SampleSize. Its reply has two bytes for each
// image: the digit read, and its probability in 255ths.
func (e *Engine) evaluate(args JobArgs, r Request) (Reply, error) {
	j := e.begin()
	network, err := e.predictor(args.Model)
	if err != nil {
		return Reply{}, err
	}
	const step = 100
	var answers []byte
	correct := 0
	spans, total := dataset.Scored(args.Data.Source(), args.Data.Whole)
	for n, span := range spans {
		if n == 1 { // the first score has not had to share the line with these
			if err := e.prefetch(args.Data, dataset.Span{Part: span.Part, From: span.From, To: total}.Shards()); err != nil {
				return Reply{}, err
			}
		}
		sets, err := e.fetch(j, r, args.Data, span)
		if err != nil {
			return Reply{}, err
		}
		for i := 0; i < sets[0].Len(); i += step {
			if !j.proceed(func() {}) {
				return Reply{}, ErrStopped
			}
			part := sets[0].Slice(i, min(i+step, sets[0].Len()))
			outputs := network.PredictPixels(part.Pixels)
			correct += part.Matches(outputs)
			for one := range slices.Chunk(outputs, network.Plan().Outputs()) {
				d := digit.Decode(one)
				answers = append(answers, byte(d), byte(255*digit.Probabilities(one)[d]))
			}
			if len(answers) == 2*SampleSize {
				r.Emit("sample", Reply{Value: Score{float64(correct) / SampleSize, SampleSize}})
			}
		}
	}
	return Reply{Value: Score{float64(correct) / float64(total), total}, Bytes: answers}, nil
}
