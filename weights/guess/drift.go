package guess

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/weights"
)

// drift measures how far the inputs of the front's batchnorms are from the means that they had in training: it is the
// mean square, in deviations. It shows which early layers are right even while a later one spoils the outputs.
func (r *runner) drift(e entry, images dataset.Set) float64 {
	front, err := r.frontFor(e)
	if err != nil {
		return 0 // logits reports it
	}
	return driftOf(front, images)
}

func (r *runner) hasDrift() bool {
	return slices.ContainsFunc(r.front, func(m *weights.Module) bool { return m.Kind() == nn.BatchNorm })
}

// driftScore is what an entry's drift adds to its score.
func (r *racer) driftScore(e entry) float64 {
	const weight, usualDrift = 0.3, 0.01
	if r.drift == nil {
		return 0
	}
	if _, known := r.drifts[e.key()]; !known {
		sample := r.Images.Slice(0, min(r.Images.Len(), 10))
		r.drifts[e.key()] = r.drift(e, sample)
		r.spent += 2 * sample.Len() * r.work
	}
	return weight * math.Log(r.drifts[e.key()]+usualDrift)
}

func driftOf(front *nn.Network, images dataset.Set) (drift float64) {
	var traces []nn.Trace
	for i := range images.Len() {
		traces = append(traces, front.Trace(images.Image(i)))
	}
	channels := 0
	for layer, stage := range front.Plan() {
		if stage.Kind != nn.BatchNorm {
			continue
		}
		sums := make([]float64, stage.In.Channels)
		for _, trace := range traces {
			for pixel := range slices.Chunk(trace.Values[layer], len(sums)) {
				for c, x := range pixel {
					sums[c] += float64(x)
				}
			}
		}
		count := float64(len(traces) * stage.In.Height * stage.In.Width)
		means, variances := front.Param(layer, nn.Mean).Values(), front.Param(layer, nn.Variance).Values()
		for c, sum := range sums {
			offset := sum/count - float64(means[c])
			drift += offset * offset / (float64(variances[c]) + 1e-3)
		}
		channels += len(sums)
	}
	return drift / float64(max(channels, 1))
}
