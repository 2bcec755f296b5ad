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
	rate      float64
	mask      []float32
	interrupt *kernel.Interrupt
}

func newDropout(l Layer, build *builder) operation {
	return &dropout{rate: l.Rate, interrupt: build.network.interrupt}
}

func (d *dropout) forward(y, x []float32, p *pass) {
	if !p.training {
		copy(y, x)
		return
	}
	d.mask = kernel.Resize(d.mask, len(x))
	d.interrupt.InParts(len(x), fast.MasksAtOnce, kernel.NumberWork, func(from, to int) {
		fast.DropoutMask(d.mask[from:to], d.rate, p.random)
		kernel.Multiply(y[from:to], x[from:to], d.mask[from:to])
	})
}

func (d *dropout) backward(dx, dy, _, _ []float32, p *pass) {
	if p.training {
		d.interrupt.InParts(len(dx), 1, kernel.NumberWork, func(from, to int) {
			kernel.Multiply(dx[from:to], dy[from:to], d.mask[from:to])
		})
	} else {
		copy(dx, dy)
	}
}
