package nn

import "github.com/inkling-nn/inkling/nn/internal/kernel"

// dropout silences a random share of its inputs during training, so that no
// neuron can come to rely on another. It scales the rest up to keep the average,
// and so has nothing to do in prediction.
//
//	y = x·mask    dx = dy·mask    mask is 0 or 1 / (1 − rate)
type dropout struct {
	rate float64
	mask []float32
}

func newDropout(l Layer, _ *site) operation { return &dropout{rate: l.Rate} }

func (d *dropout) forward(y, x []float32, p *pass) {
	if !p.training {
		copy(y, x)
		return
	}
	d.mask = kernel.Resize(d.mask, len(x))
	threshold, factors := uint64(d.rate*(1<<16)), [2]float32{float32(1 / (1 - d.rate)), 0}
	var bits uint64 // one draw serves four inputs
	for i := range d.mask {
		if i%4 == 0 {
			bits = p.random.Uint64()
		}
		dropped := (bits&0xffff - threshold) >> 63
		d.mask[i], bits = factors[dropped], bits>>16
	}
	kernel.Multiply(y, x, d.mask)
}

func (d *dropout) backward(dx, dy, _, _ []float32, p *pass) {
	if p.training {
		kernel.Multiply(dx, dy, d.mask)
	} else {
		copy(dx, dy)
	}
}
