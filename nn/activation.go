package nn

import "github.com/inkling-nn/inkling/nn/internal/kernel"

// activation bends each number on its own. Without one between them, any number
// of dense layers would collapse into a single matrix.
//
// The derivatives of sigmoid, tanh and relu can be written in terms of y alone,
// which spares backward from computing the function again.
type activation struct {
	function func(y, x []float32)
	gradient func(dx, dy, y []float32)
}

// y = 1 / (1 + e⁻ˣ), so dx = dy·y·(1 − y).
func newSigmoid(Layer, *builder) operation {
	return &activation{kernel.Sigmoid, kernel.SigmoidGradient}
}

// y = tanh x, so dx = dy·(1 − y²).
func newTanh(Layer, *builder) operation { return &activation{kernel.Tanh, kernel.TanhGradient} }

// y = max(x, 0), so dx = dy where y > 0, and 0 elsewhere.
func newRelu(Layer, *builder) operation { return &activation{kernel.Relu, kernel.ReluGradient} }

func (a *activation) forward(y, x []float32, _ *pass) { a.function(y, x) }

func (a *activation) backward(dx, dy, y, _ []float32, _ *pass) { a.gradient(dx, dy, y) }

// leakyRelu is a relu that lets a little through below zero, so that a neuron
// which is never positive still gets a gradient.
//
//	where x > 0:  y = x          dx = dy
//	elsewhere:    y = slope·x    dx = slope·dy
type leakyRelu struct{ slope float32 }

func newLeakyRelu(l Layer, _ *builder) operation { return &leakyRelu{float32(l.Slope)} }

func (l *leakyRelu) forward(y, x []float32, _ *pass) { kernel.LeakyRelu(y, x, l.slope) }

func (l *leakyRelu) backward(dx, dy, _, x []float32, _ *pass) {
	kernel.LeakyReluGradient(dx, dy, x, l.slope)
}

// gelu is a smooth relu. Φ(x) is the chance that a standard normal number is less
// than x, and its derivative φ is the bell curve.
//
//	y = x·Φ(x)    dx = dy·(Φ(x) + x·φ(x))
type gelu struct{}

func newGelu(Layer, *builder) operation { return gelu{} }

func (gelu) forward(y, x []float32, _ *pass) { kernel.Gelu(y, x) }

func (gelu) backward(dx, dy, _, x []float32, _ *pass) { kernel.GeluGradient(dx, dy, x) }
