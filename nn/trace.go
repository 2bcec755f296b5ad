package nn

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// Trace is every number that a network works out in predicting one example.
type Trace struct {
	// Values[i] enters layer i, so Values[0] is the input. The last is z, the sums
	// from which the loss's activation makes Outputs.
	Values  [][]float32
	Outputs []float32

	network *Network
}

// Trace predicts one image, and keeps the working.
func (n *Network) Trace(pixels []byte) Trace { return n.TraceNumbers(n.Features(pixels, 0)) }

// TraceNumbers is [Network.Trace] for an input that needs no scaling.
func (n *Network) TraceNumbers(x []float32) Trace {
	t := Trace{Values: [][]float32{x}, network: n}
	t.run()
	for _, values := range n.values[1:] {
		t.Values = append(t.Values, slices.Clone(values))
	}
	t.Outputs = slices.Clone(n.outputs)
	return t
}

func (t Trace) run() {
	t.network.inputNumbers(t.Values[:1])
	t.network.forward(&predicting)
}

// Loss returns the loss for a target, and its gradient with respect to z.
func (t Trace) Loss(target []float32) (loss float64, dz []float32) {
	l := t.network.architecture.Loss
	dz = kernel.Floats(len(target))
	l.gradient(dz, withSlack(t.Outputs), withSlack(target), 1)
	return l.of(t.Outputs, t.Values[len(t.Values)-1], target), dz
}

// Backward carries a gradient with respect to z back through the network. It
// returns the gradient of each of Values, and sets that of every [Param].
func (t Trace) Backward(dz []float32) [][]float32 {
	n := t.network
	t.run()
	n.clearGradients()
	gradients := make([][]float32, len(t.Values))
	gradients[len(n.plan)] = slices.Clone(dz)
	for i := len(n.plan) - 1; i >= 0; i-- {
		gradients[i] = kernel.Floats(len(t.Values[i]))
		n.operations[i].backward(gradients[i], withSlack(gradients[i+1]), n.values[i+1], n.values[i], &predicting)
	}
	return gradients
}

// Assess returns the outputs for a batch of pixels, and the sum of their losses.
func (n *Network) Assess(pixels []byte, targets []float32) (outputs []float32, loss float64) {
	size := n.plan.Outputs()
	z := withSlack(predict(n, pixels, size, func(net *Network) []float32 { return net.values[len(n.plan)] }))
	outputs = kernel.Floats(len(z))
	n.architecture.Loss.activate(outputs, z, size)
	return outputs, n.architecture.Loss.total(outputs, z, targets, size)
}

// withSlack returns a copy that the kernels can use.
func withSlack(values []float32) []float32 { return append(kernel.Floats(len(values))[:0], values...) }
