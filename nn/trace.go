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

// Trace predicts one image, and keeps the values of every layer.
func (n *Network) Trace(pixels []byte) Trace { return n.TraceNumbers(n.Features(pixels, 0)) }

// TraceNumbers is [Network.Trace] for an input that needs no scaling.
func (n *Network) TraceNumbers(x []float32) Trace {
	t := Trace{Values: [][]float32{x}, network: n}
	replica := n.borrow()
	defer n.giveBack(replica)
	t.runOn(replica)
	for _, values := range replica.values[1:] {
		t.Values = append(t.Values, slices.Clone(values))
	}
	t.Outputs = slices.Clone(replica.outputs)
	return t
}

func (t Trace) runOn(n *Network) {
	n.inputNumbers(t.Values[:1])
	n.forward(&predicting)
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
	n.tracing.Lock()
	defer n.tracing.Unlock()
	t.runOn(n)
	n.clearGradients()
	gradients := make([][]float32, len(t.Values))
	gradients[len(n.plan)] = slices.Clone(dz)
	n.backward(withSlack(dz), &predicting, func(layer int, dx []float32) { gradients[layer] = slices.Clone(dx) })
	n.holdsGradients, n.batchErr = true, nil
	return gradients
}

// Activate returns what an activation layer makes of some numbers. The layer must be of such a kind.
func (l Layer) Activate(x ...float32) []float32 {
	k, _ := l.Kind.lookUp() // Plan has checked it
	y := kernel.Floats(len(x))
	k.build(l, nil).forward(y, withSlack(x), &predicting)
	return y
}

// PixelGradient carries a gradient with respect to z back through the network and its
// [Scaling]. It returns the gradient with respect to each pixel/255.
func (t Trace) PixelGradient(dz []float32) []float32 {
	dx := t.Backward(dz)[0]
	scale, _ := t.network.architecture.Scaling.Line()
	for i := range dx {
		dx[i] *= float32(scale)
	}
	return dx
}
