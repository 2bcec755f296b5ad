package nn

import (
	"github.com/inkling-nn/inkling/nn/internal/kernel/fast"
)

// dense connects every input to every neuron.
//
//	y = x·w + b
//
// x is batch×inputs, w is inputs×neurons, and y is batch×neurons.
// internal/kernel/textbook/dense.go spells out the loops.
type dense struct {
	w, b   *Param
	kernel *fast.Dense
}

func newDense(l Layer, build *builder) operation {
	return &dense{
		w:      build.weights(l.Units, build.In.Size()),
		b:      build.perChannel(Bias),
		kernel: fast.NewDense(build.network.interrupt),
	}
}

func (d *dense) forward(y, x []float32, _ *pass) {
	d.kernel.Forward(y, x, d.w.value, d.b.value)
}

// backward applies the chain rule to y = x·w + b:
//
//	dx = dy·wᵀ    dw += xᵀ·dy    db += the sum of dy's rows
func (d *dense) backward(dx, dy, _, _ []float32, _ *pass) {
	d.kernel.Backward(dx, dy, d.w.value, d.w.gradient, d.b.gradient)
}
