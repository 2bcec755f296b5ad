package onnx

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// chain is a network as far as some point in the graph. Extending one leaves it as it is.
type chain struct {
	limits  nn.Limits
	input   nn.Shape
	onInput line  // what has been done to the input before the first layer
	last    *link // nil before the first layer

	// How the graph holds the chain's output; see layout.go.
	batch        int   // 1 if it may be any
	dims         []int // of one example
	channelsLast bool

	// What the graph has done that only the next layer can express.
	pending []line // one for each number, which a dense layer takes; see arithmetic.go
	border  border // zeros around the image, which a conv takes; see padding.go

	// See ending.go.
	softmaxed, decided bool
	labels             []string
}

// link is one layer of a chain. Chains share their links, so one never changes.
type link struct {
	nn.Stage
	params [][]float32 // as nn orders them
	after  []line      // what the graph then does to each channel, if anything
	number int         // counted from 1
	before *link
}

// begin returns the empty chain for an input of these dims, the first of which is the batch.
// Other programs give a digit many shapes, so any 784 numbers are one unless the file is Inkling's own.
func begin(dims []int, own bool, limits nn.Limits) (*chain, error) {
	if len(dims) < 2 || len(dims) > 4 || product(dims[1:]) < 1 {
		return nil, fault.New("onnx-input-shape", "the input's shape is %v, but must be such as [1 1 28 28] or [1 784]",
			firstFew(dims))
	}
	size := product(dims[1:])
	c := &chain{limits: limits, input: nn.Vector(size), onInput: unchanged, batch: max(dims[0], 1), dims: dims[1:]}
	if size == digit.Pixels && !own {
		c.input = digit.Shape
	} else if len(dims) == 4 {
		c.input = nn.Shape{Channels: dims[1], Height: dims[2], Width: dims[3]}
	}
	return c, nil
}

// extend returns the chain after a node, of whose inputs it is the at-th.
func (before *chain) extend(n node, at int) (*chain, error) {
	c := *before
	if c.end(n, at) {
		return &c, nil
	}
	op, isView := views[n.op]
	if !isView {
		op = operationOf(n.op)
	}
	_, isArithmetic := arithmetic[n.op]
	switch {
	case op == nil && !isArithmetic:
		return nil, errUnsupported
	case (c.softmaxed || c.decided) && !isView:
		return nil, fault.New("onnx-early-softmax", "only the last operation may be a softmax")
	case c.border != border{} && !isView && n.op != "Conv":
		return nil, errBorder
	case isArithmetic:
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

// checkSettled returns an error if the graph has done something that no layer has yet taken.
func (c *chain) checkSettled() error {
	switch {
	case c.pending != nil:
		return errArithmetic
	case c.border != border{}:
		return errBorder
	}
	return nil
}

// add appends a layer, and checks it as package nn does.
func (c *chain) add(l nn.Layer, params ...[]float32) (err error) {
	if err := c.checkSettled(); err != nil && l.Kind != nn.Dropout { // which changes nothing in a prediction
		return err
	}
	next := &link{params: params, number: 1, before: c.last}
	if c.last != nil {
		next.number += c.last.number
	}
	if next.Stage, err = c.limits.Place(l, c.shape()); err != nil {
		return fault.New("in-layer", "layer %d (%s): %w", next.number, l, err)
	}
	if c.last = next; l.Kind.Uses(nn.WindowField) {
		c.dims = dimsOf(next.Out)
	}
	return nil
}

// checkImage returns an error unless the graph holds an image as ONNX's windows need it.
func (c *chain) checkImage() error {
	if image := dimsOf(c.border.around(c.shape())); c.channelsLast || !slices.Equal(c.dims, image) {
		return fault.New("onnx-not-image",
			"its input has the shape %v, but must have %v: channels, height and width", c.dims, image)
	}
	return nil
}

func dimsOf(s nn.Shape) []int { return []int{s.Channels, s.Height, s.Width} }
