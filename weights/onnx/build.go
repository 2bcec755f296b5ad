package onnx

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/internal/number"
)

// build makes the network.
func (c chain) build(metadata map[string]string) (*nn.Network, error) {
	if err := c.checkSettled(); err != nil {
		return nil, err
	}
	a := nn.Architecture{Input: c.input, Loss: c.loss(nn.Loss(metadata[lossKey])), Scaling: number.Scaling(c.onInput.scale, c.onInput.shift)}
	if c.endsIn(nn.Sigmoid) && !c.softmaxed { // which belongs to the loss
		c.last = c.last.before
	}
	if err := c.endInDense(); err != nil {
		return nil, err
	}
	links := c.links()
	var misfit error
	for _, l := range links {
		a.Layers, misfit = append(a.Layers, l.Layer), cmp.Or(misfit, l.checkSizes())
	}
	// Nothing is built for a file that is too large, or whose tensors would not fill the network.
	if _, err := c.limits.Plan(a); err != nil || misfit != nil {
		return nil, cmp.Or(err, misfit)
	}
	if err := cmp.Or(weights.ReadClassMetadata(&a, metadata, keyPrefix), c.giveLabels(&a)); err != nil {
		return nil, err
	}
	var tensors [][]float32
	for _, l := range links {
		tensors = append(tensors, l.foldedParams()...)
	}
	network, _ := nn.New(a) // Plan has checked it
	for i, p := range network.Params() {
		p.SetValues(tensors[i])
	}
	if !network.Finite() {
		return nil, errNotFinite
	}
	return network, nil
}

// links returns the chain's layers, from first to last.
func (c *chain) links() (links []*link) {
	for l := c.last; l != nil; l = l.before {
		links = append(links, l)
	}
	slices.Reverse(links)
	return links
}

// endInDense gives a network the last dense layer that package nn requires. Where the graph's
// scores come from something else, such as a relu or a global average, it adds the identity matrix.
func (c *chain) endInDense() error {
	size := c.shape().Size()
	if c.last == nil || c.endsIn(nn.Dense) || c.shape() != nn.Vector(size) || size > class.Most {
		return nil
	}
	identity := make([]float32, size*size)
	for i := range size {
		identity[i*size+i] = 1
	}
	return c.add(nn.Layer{Kind: nn.Dense, Units: size}, identity, make([]float32, size))
}

// checkSizes says which of a layer's tensors has too many numbers or too few.
func (l *link) checkSizes() error {
	for i, values := range l.params {
		shape := []int{l.Out.Channels}
		if i == 0 && l.Kind.Uses(nn.UnitsField) {
			shape = append(shape, l.Patch().Size())
		}
		if len(values) != product(shape) {
			return fault.New("onnx-tensor-size", "layer %d (%s) has a tensor of %d numbers, but needs the shape %v",
				l.number, l.Layer, len(values), shape)
		}
	}
	return nil
}

// loss returns the loss whose activation ends the graph. A classifier of digits
// often leaves its softmax out; any other graph that has none is a regression.
func (c *chain) loss(named nn.Loss) nn.Loss {
	switch {
	case c.softmaxed:
		return nn.CrossEntropy
	case c.endsIn(nn.Sigmoid) && named == nn.BinaryCrossEntropy:
		return named
	case c.endsIn(nn.Sigmoid):
		return nn.Quadratic
	case c.decided || named != nn.Squared && c.input == digit.Shape && c.shape().Size() > 1:
		return nn.CrossEntropy
	}
	return nn.Squared
}
