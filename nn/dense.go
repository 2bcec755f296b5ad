package nn

import (
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// dense connects every input to every neuron.
//
//	y = x·w + b
//
// x is batch×inputs, w is inputs×neurons, and y is batch×neurons.
type dense struct {
	w, b        *Param
	x, dy       kernel.Factor
	wTransposed kernel.Matrix
}

func denseOutput(l Layer, _ Shape) (Shape, error) {
	if l.Units < 1 || l.Units > MaxUnits {
		return Shape{}, fault.New("neuron-count", "it needs from 1 to %d neurons", MaxUnits)
	}
	return Vector(l.Units), nil
}

func newDense(l Layer, s *site) operation {
	return &dense{w: s.weights(l.Units, s.In.Size()), b: s.perChannel(Bias)}
}

func (d *dense) forward(y, x []float32, _ *pass) {
	w := d.w.value
	if len(x) > 0 { // otherwise the network has set d.x straight from pixels
		d.x.Set(kernel.Shaped(x, w.Rows))
	}
	kernel.Repeat(y, d.b.value.Row(0))
	kernel.AddProduct(kernel.Shaped(y, w.Cols), &d.x, w)
}

// backward applies the chain rule to y = x·w + b:
//
//	dx = dy·wᵀ    dw = xᵀ·dy    db = the sum of dy's rows
func (d *dense) backward(dx, dy, _, _ []float32, p *pass) {
	w := d.w.value
	dyRows := kernel.Shaped(dy, w.Cols)
	if dx != nil {
		clear(dx)
		d.dy.Set(dyRows)
		kernel.Transpose(&d.wTransposed, w, 0, w.Rows)
		kernel.AddProduct(kernel.Shaped(dx, w.Rows), &d.dy, d.wTransposed)
	}
	kernel.AddTransposedProduct(d.w.destination(p), &d.x, dyRows)
	kernel.AddRows(d.b.destination(p).Data, dyRows)
}
