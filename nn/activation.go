package nn

import "github.com/inkling-nn/inkling/nn/internal/kernel"

// activation bends each number on its own. Without one between them, any number
// of dense layers would collapse into a single matrix.
//
// Each slope can be written in terms of y alone, which spares backward from
// computing the function again.
type activation struct {
	function func(y, x []float32)
	gradient func(dx, dy, y []float32)
}

// y = 1 / (1 + e⁻ˣ), so dx = dy·y·(1 − y).
func newSigmoid(Layer, *site) operation { return &activation{kernel.Sigmoid, kernel.SigmoidGradient} }

// y = tanh x, so dx = dy·(1 − y²).
func newTanh(Layer, *site) operation { return &activation{kernel.Tanh, kernel.TanhGradient} }

// y = max(x, 0), so dx = dy where y > 0, and 0 elsewhere.
func newRelu(Layer, *site) operation { return &activation{kernel.Relu, kernel.ReluGradient} }

func (a *activation) forward(y, x []float32, _ *pass) { a.function(y, x) }

func (a *activation) backward(dx, dy, y, _ []float32, _ *pass) { a.gradient(dx, dy, y) }
