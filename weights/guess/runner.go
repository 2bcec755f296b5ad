package guess

import (
	"fmt"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/weights"
)

// runner runs a state dict with any layers, in two parts. The tail begins at the first dense layer. It has most
// of the weights and is slow to build, but most trials differ only in the front, so they can share a tail.
type runner struct {
	front, tail weights.StateDict
	tails       map[string]*nn.Network // by input and layers
}

// newRunner needs a state dict that has a dense layer or a convolution.
func newRunner(d weights.StateDict) *runner {
	split := slices.IndexFunc(d, func(m *weights.Module) bool { return m.Kind() == nn.Dense })
	if split < 0 { // the last convolution serves as one
		split = len(d) - 1
	}
	return &runner{front: d[:split:split], tail: d[split:], tails: map[string]*nn.Network{}}
}

func (r *runner) logits(e entry, pixels []byte) ([]float32, error) {
	front, err := r.frontFor(e)
	if err != nil {
		return nil, err
	}
	split := len(front.Plan()) - 1
	tail, err := r.tailFor(front.Plan()[split].In, e.layers[split:])
	if err != nil {
		return nil, err
	}
	return tail.Predict(front.Features(pixels, split)), nil
}

// frontFor gives the front one more neuron, whose output is not used, because a network must end in a dense layer.
func (r *runner) frontFor(e entry) (*nn.Network, error) {
	split := slices.IndexFunc(e.layers, func(l nn.Layer) bool { return l.Kind == nn.Dense })
	a := architecture(append(e.layers[:split:split], nn.Layer{Kind: nn.Dense, Units: 1}))
	a.Scaling = e.scaling
	plan, err := a.Plan()
	if err != nil {
		return nil, err
	}
	return append(r.front, idleNeuron(plan[split].In.Size())).Network(a)
}

func (r *runner) tailFor(input nn.Shape, layers nn.Layers) (*nn.Network, error) {
	key := fmt.Sprint(input, layers)
	if tail, ok := r.tails[key]; ok {
		return tail, nil
	}
	tail, err := r.tail.Network(nn.Architecture{Input: input, Layers: layers, Loss: nn.Squared})
	if err != nil {
		return nil, err
	}
	const mostParameters = 8_000_000 // in all the tails that are kept
	if len(r.tails) >= min(mostParameters/tail.Plan().Parameters(), 16) {
		clear(r.tails)
	}
	r.tails[key] = tail
	return tail, nil
}

func idleNeuron(inputs int) *weights.Module {
	shape := []int{1, inputs}
	zeros := weights.Tensor{Shape: shape, Read: func() ([]float32, error) { return make([]float32, inputs), nil }}
	return &weights.Module{Shape: shape, Tensors: map[string]weights.Tensor{"weight": zeros}}
}
