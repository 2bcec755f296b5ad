package onnx

import (
	"math"
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// chain is a network as far as some point in the graph. Extending one leaves it as it is.
type chain struct {
	input        nn.Shape
	scale, shift float64 // what has been done to the input before the first layer
	layers       nn.Layers
	params       [][][]float32 // of each layer, as nn orders them

	dims  []int // of one example
	batch int   // as the graph has it; 0 if it may be any
	ended bool  // by a softmax
}

// begin returns the empty chain for an input of these dims, the first of which is the batch.
func begin(dims []int) (*chain, error) {
	if len(dims) < 2 || len(dims) > 4 || product(dims[1:]) < 1 {
		return nil, fault.New("onnx-input-shape", "the input's shape is %v, but must be such as [1 1 28 28] or [1 784]",
			dims[:min(len(dims), 5)])
	}
	c := &chain{input: nn.Vector(product(dims[1:])), scale: 1, dims: dims[1:], batch: dims[0]}
	if c.input.Size() == digit.Pixels {
		c.input = digit.Shape
	} else if len(dims) == 4 {
		c.input = nn.Shape{Channels: dims[1], Height: dims[2], Width: dims[3]}
	}
	return c, nil
}

// extend returns the chain after a node, of whose inputs it is the at-th.
func (before *chain) extend(n node, at int) (*chain, error) {
	c := *before
	c.layers, c.params = slices.Clone(c.layers), slices.Clone(c.params)
	switch op, known := operations[n.op]; {
	case n.op == "Identity" || n.op == "ArgMax":
		c.ended = c.ended || n.op == "ArgMax"
		return &c, nil
	case !known:
		return nil, errUnsupported
	case c.ended && n.op != "Log":
		return nil, fault.New("onnx-early-softmax", "only the last operation may be a softmax")
	case n.op == "Add" || n.op == "Sub" || n.op == "Mul" || n.op == "Div":
		return &c, c.arithmetic(n, at)
	case at != 0:
		return nil, fault.New("onnx-image-first", "the image must be its first input")
	default:
		return &c, op(&c, n)
	}
}

// add appends a layer, and checks it as package nn does.
func (c *chain) add(l nn.Layer, params ...[]float32) error {
	c.layers, c.params = append(c.layers, l), append(c.params, params)
	plan, err := nn.Architecture{Input: c.input, Layers: c.layers, Loss: nn.Quadratic}.Plan()
	if len(plan) < len(c.layers) || plan.Parameters() > nn.MaxParameters {
		return err // not that the last layer is yet to come
	}
	stage := plan[len(plan)-1]
	image := []int{stage.In.Channels, stage.In.Height, stage.In.Width}
	switch l.Kind {
	case nn.Dense:
		if len(c.dims) != 1 {
			return fault.New("onnx-not-flat", "its input has the shape %v, but must be flattened first", c.dims)
		}
		c.dims = []int{l.Units}
	case nn.Conv, nn.Pool, nn.BatchNorm:
		if !slices.Equal(c.dims, image) && (l.Kind != nn.BatchNorm || !slices.Equal(c.dims, []int{stage.In.Channels})) {
			return fault.New("onnx-not-image",
				"its input has the shape %v, but must have %v: channels, height and width", c.dims, image)
		}
		if l.Kind != nn.BatchNorm {
			c.dims = []int{stage.Out.Channels, stage.Out.Height, stage.Out.Width}
		}
	}
	return nil
}

// build makes the network. sigmoidLoss is its loss if it ends in a sigmoid.
func (c *chain) build(sigmoidLoss nn.Loss) (*nn.Network, error) {
	a := nn.Architecture{Input: c.input, Layers: c.layers, Loss: nn.CrossEntropy, Scaling: c.scaling()}
	if n := len(a.Layers); n > 0 && a.Layers[n-1].Kind == nn.Sigmoid {
		a.Layers, a.Loss = a.Layers[:n-1], sigmoidLoss
	}
	network, err := nn.New(a)
	if err != nil {
		return nil, err
	}
	used := make([]int, len(c.params))
	for _, p := range network.Params() {
		values := c.params[p.Layer][used[p.Layer]]
		if used[p.Layer]++; len(values) != p.Len() {
			return nil, fault.New("onnx-tensor-size",
				"layer %d (%s) has a tensor of %d numbers, but needs the shape %v",
				p.Layer+1, a.Layers[p.Layer], len(values), p.Shape)
		}
		p.SetValues(values)
	}
	if !network.Finite() {
		return nil, fault.New("not-finite", "it holds NaN or infinity")
	}
	return network, nil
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
