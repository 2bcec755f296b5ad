package nn

import (
	"math"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// A layer's bias gradient is the error that reaches its neurons, db = Σ dy. Its length
// therefore shows how fast the layer learns, whatever the size of its inputs.

// Biases returns the bias of each dense or conv layer, first to last. A batchnorm straight after
// a layer cancels that layer's bias, whose gradient is then zero, so its own bias stands in for it.
func (n *Network) Biases() (biases []*Param) {
	for i, stage := range n.plan {
		switch {
		case stage.Products == 0:
		case i+1 < len(n.plan) && n.plan[i+1].Kind == BatchNorm:
			biases = append(biases, n.Param(i+1, Bias))
		default:
			biases = append(biases, n.Param(i, Bias))
		}
	}
	return biases
}

// MeasureGradients makes the trainer keep [Trainer.Gradients]. It changes no weight. Call it between epochs.
func (t *Trainer) MeasureGradients() {
	m := &t.meter
	*m = gradientMeter{}
	fused, isFused := t.backpropagator.(*fusedWorker)
	for _, bias := range t.network.Biases() {
		if isFused {
			m.db = append(m.db, fused.keepGradient(bias))
		} else {
			m.db = append(m.db, bias.gradient.Row(0))
		}
	}
	m.fused, m.lengths = isFused, make([]float64, len(m.db))
}

// Gradients returns the length of the gradient of each of [Network.Biases], averaged over the steps of the
// current epoch, or between epochs over those of the last. It is nil without [Trainer.MeasureGradients].
func (t *Trainer) Gradients() (means []float64) {
	for _, sum := range t.meter.lengths {
		means = append(means, sum/float64(max(t.meter.steps, 1)))
	}
	return means
}

// gradientMeter adds up the lengths of bias gradients. The zero value measures nothing.
type gradientMeter struct {
	db      [][]float32 // where each layer's gradient is, once a batch has been backpropagated
	fused   bool        // those hold −rate·db, and no update clears them
	lengths []float64   // for each layer, summed over the steps
	steps   int
}

func (m *gradientMeter) reset() {
	clear(m.lengths)
	m.steps = 0
}

// measure counts a step that is about to be finished at this rate.
func (m *gradientMeter) measure(rate float64) {
	if m.fused && rate == 0 { // such a step leaves no trace of its gradient
		return
	}
	m.steps++
	for layer, db := range m.db {
		var squares float64
		for _, v := range db {
			squares += float64(v) * float64(v)
		}
		length := math.Sqrt(squares)
		if m.fused {
			length /= rate
			clear(db)
		}
		m.lengths[layer] += length
	}
}

// keepGradient returns a place to which the worker adds −rate·db, as it does to the bias itself.
// The change in the bias would not do, since a vanishing gradient is lost there in rounding.
func (f *fusedWorker) keepGradient(bias *Param) []float32 {
	if f.pass.db == nil {
		f.pass.db = make([][]float32, len(f.network.plan))
	}
	f.pass.db[bias.Layer] = kernel.Floats(bias.Len())
	return f.pass.db[bias.Layer]
}

// addBiasGradient adds the rows of a layer's dy to its db, if the pass keeps one.
func (p *pass) addBiasGradient(layer int, dy []float32) {
	if p.db != nil && p.db[layer] != nil {
		kernel.AddRows(p.db[layer], kernel.Shaped(dy, len(p.db[layer])))
	}
}
