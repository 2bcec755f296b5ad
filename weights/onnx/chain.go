package onnx

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
)

// chain is a network as far as some point in the graph. Extending one leaves it as it is.
type chain struct {
	limits       nn.Limits
	input        nn.Shape
	scale, shift float64 // what has been done to the input before the first layer
	last         *link   // nil before the first layer

	dims  []int // of one example
	batch int   // as the graph has it; 0 if it may be any
	ended bool  // by a softmax
}

// link is one layer of a chain. Chains share their links, so one never changes.
type link struct {
	nn.Stage
	params [][]float32 // as nn orders them
	number int         // counted from 1
	before *link
}

// begin returns the empty chain for an input of these dims, the first of which is the batch.
// Other programs give a digit many shapes, so any 784 numbers are one unless the file is Inkling's own.
func begin(dims []int, own bool, limits nn.Limits) (*chain, error) {
	if len(dims) < 2 || len(dims) > 4 || product(dims[1:]) < 1 {
		return nil, fault.New("onnx-input-shape", "the input's shape is %v, but must be such as [1 1 28 28] or [1 784]",
			dims[:min(len(dims), 5)])
	}
	c := &chain{limits: limits, input: nn.Vector(product(dims[1:])), scale: 1, dims: dims[1:], batch: dims[0]}
	if c.input.Size() == digit.Pixels && !own {
		c.input = digit.Shape
	} else if len(dims) == 4 {
		c.input = nn.Shape{Channels: dims[1], Height: dims[2], Width: dims[3]}
	}
	return c, nil
}

// extend returns the chain after a node, of whose inputs it is the at-th.
func (before *chain) extend(n node, at int) (*chain, error) {
	c := *before
	arithmetic := slices.Contains([]string{"Add", "Sub", "Mul", "Div"}, n.op)
	switch op := operation(n.op); {
	case n.op == "Identity" || n.op == "ArgMax":
		c.ended = c.ended || n.op == "ArgMax"
		return &c, nil
	case op == nil && !arithmetic:
		return nil, errUnsupported
	case c.ended && n.op != "Log":
		return nil, fault.New("onnx-early-softmax", "only the last operation may be a softmax")
	case arithmetic:
		return &c, c.arithmetic(n, at)
	case at != 0:
		return nil, fault.New("onnx-image-first", "the image must be its first input")
	default:
		return &c, op(&c, n)
	}
}

// shape returns that of the chain's output, as package nn has it.
func (c *chain) shape() nn.Shape {
	if c.last == nil {
		return c.input
	}
	return c.last.Out
}

func (c *chain) endsIn(kind nn.Kind) bool { return c.last != nil && c.last.Kind == kind }

// add appends a layer, and checks it as package nn does.
func (c *chain) add(l nn.Layer, params ...[]float32) error {
	next := &link{params: params, number: 1, before: c.last}
	if c.last != nil {
		next.number += c.last.number
	}
	var err error
	if next.Stage, err = c.limits.Place(l, c.shape()); err != nil {
		return fault.New("in-layer", "layer %d (%s): %w", next.number, l, err)
	}
	c.last = next
	image, windowed := dimsOf(next.In), l.Kind.Uses(nn.WindowField)
	perChannel := l.Kind == nn.BatchNorm && !slices.Equal(c.dims, []int{next.In.Channels})
	switch {
	case l.Kind == nn.Dense && len(c.dims) != 1:
		return fault.New("onnx-not-flat", "its input has the shape %v, but must be flattened first", c.dims)
	case l.Kind == nn.Dense:
		c.dims = []int{l.Units}
	case (windowed || perChannel) && !slices.Equal(c.dims, image):
		return fault.New("onnx-not-image",
			"its input has the shape %v, but must have %v: channels, height and width", c.dims, image)
	case windowed:
		c.dims = dimsOf(next.Out)
	}
	return nil
}

func dimsOf(s nn.Shape) []int { return []int{s.Channels, s.Height, s.Width} }

// build makes the network. named is the loss that the file names, if any.
func (c *chain) build(metadata map[string]string) (*nn.Network, error) {
	var links []*link
	for l := c.last; l != nil; l = l.before {
		links = append(links, l)
	}
	if c.endsIn(nn.Sigmoid) { // which belongs to the loss
		links = links[1:]
	}
	slices.Reverse(links)
	a := nn.Architecture{Input: c.input, Loss: c.loss(nn.Loss(metadata[lossKey])), Scaling: c.scaling()}
	var tensors [][]float32
	var misfit error
	for _, l := range links {
		a.Layers, tensors = append(a.Layers, l.Layer), append(tensors, l.params...)
		misfit = cmp.Or(misfit, l.checkSizes())
	}
	// Nothing is built for a file that is too large, or whose tensors would not fill the network.
	if _, err := c.limits.Plan(a); err != nil || misfit != nil {
		return nil, cmp.Or(err, misfit)
	}
	if err := weights.ReadClassMetadata(&a, metadata, keyPrefix); err != nil {
		return nil, err
	}
	network, _ := nn.New(a) // Plan has checked it
	for i, p := range network.Params() {
		p.SetValues(tensors[i])
	}
	if !network.Finite() {
		return nil, fault.New("not-finite", "it holds NaN or infinity")
	}
	return network, nil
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
	case c.endsIn(nn.Sigmoid) && named == nn.BinaryCrossEntropy:
		return named
	case c.endsIn(nn.Sigmoid):
		return nn.Quadratic
	case c.ended || named != nn.Squared && c.input == digit.Shape && c.shape().Size() > 1:
		return nn.CrossEntropy
	}
	return nn.Squared
}

// scaling solves x·scale + shift = (x − mean) / deviation, with 1 − x for x if scale is negative.
func (c *chain) scaling() nn.Scaling {
	if c.scale == 1 && c.shift == 0 {
		return nn.Scaling{}
	}
	s := nn.Scaling{Invert: c.scale < 0, Deviation: 1 / math.Abs(c.scale)}
	if s.Mean = 0 - c.shift*s.Deviation; s.Invert {
		s.Mean++
	}
	s.Mean, s.Deviation = tidy(s.Mean), tidy(s.Deviation)
	return s
}

// tidy rounds away the error of float32, so that 0.1307 comes back as 0.1307.
func tidy(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 6, 64), 64)
	return x
}
