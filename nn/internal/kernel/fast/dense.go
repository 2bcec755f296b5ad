package fast

import "github.com/inkling-nn/inkling/nn/internal/kernel"

// Dense computes a dense layer as three matrix products, each of which skips
// zeros where that pays.
type Dense struct {
	x, dy       kernel.Operand
	wTransposed kernel.Matrix
}

// NewDense returns a dense layer whose products heed the interrupt, which may be nil.
func NewDense(interrupt *kernel.Interrupt) *Dense {
	return &Dense{x: kernel.Operand{Interrupt: interrupt}, dy: kernel.Operand{Interrupt: interrupt}}
}

// Forward computes y = x·w + b. Leave x unchanged until Backward has run.
func (d *Dense) Forward(y, x []float32, w, b kernel.Matrix) {
	d.x.Set(kernel.Shaped(x, w.Rows))
	d.multiply(y, w, b)
}

// ForwardPixels is Forward for an x that is given as images.
func (d *Dense) ForwardPixels(y []float32, images *kernel.Images, w, b kernel.Matrix) {
	d.x.SetPixels(images)
	d.multiply(y, w, b)
}

func (d *Dense) multiply(y []float32, w, b kernel.Matrix) {
	kernel.Repeat(y, b.Row(0))
	kernel.AddProduct(kernel.Shaped(y, w.Cols), &d.x, w)
}

// Backward sets dx, unless that is nil, and then adds to dw and db. It uses the x
// of the last forward pass.
func (d *Dense) Backward(dx, dy []float32, w, dw, db kernel.Matrix) {
	dyRows := kernel.Shaped(dy, w.Cols)
	if dx != nil {
		d.dy.Interrupt.Clear(dx)
		d.dy.Set(dyRows)
		kernel.Transpose(&d.wTransposed, w, 0, w.Rows)
		kernel.AddProduct(kernel.Shaped(dx, w.Rows), &d.dy, d.wTransposed)
	}
	kernel.AddTransposedProduct(dw, &d.x, dyRows)
	kernel.AddRows(db.Data, dyRows)
}
