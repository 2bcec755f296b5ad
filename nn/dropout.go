package nn

import (
	"github.com/inkling-nn/inkling/nn/internal/kernel"
	"github.com/inkling-nn/inkling/nn/internal/kernel/fast"
)

// dropout silences a random share of its inputs during training, so that no
// neuron can come to rely on another. It scales the rest up to keep the average,
// and so has nothing to do in prediction.
//
//	y = x·mask    dx = dy·mask    mask is 0 or 1 / (1 − rate)
type dropout struct {
	rate float64
	mask []float32
}

func newDropout(l Layer, _ *builder) operation { return &dropout{rate: l.Rate} }

func (d *dropout) forward(y, x []float32, p *pass) {
	if !p.training {
		copy(y, x)
		return
	}
	d.mask = kernel.Resize(d.mask, len(x))
	fast.DropoutMask(d.mask, d.rate, p.random)
	kernel.Multiply(y, x, d.mask)
}

func (d *dropout) backward(dx, dy, _, _ []float32, p *pass) {
	if p.training {
		kernel.Multiply(dx, dy, d.mask)
	} else {
		copy(dx, dy)
	}
}
