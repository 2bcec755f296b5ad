package onnx

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// ONNX's windows need an image with its channels first. Keras keeps them last, so its graphs
// transpose around each window, and flatten in the other order. None of that is a layer: a chain
// notes how the graph holds its numbers, and a dense layer reorders its weights to match.

// views are the operators that change how numbers are held, and not what they are.
var views = map[string]operation{
	"Identity":  func(*chain, node) error { return nil },
	"Cast":      (*chain).cast,
	"Reshape":   (*chain).reshape,
	"Flatten":   (*chain).reshape,
	"Squeeze":   (*chain).reshape,
	"Unsqueeze": (*chain).reshape,
	"Transpose": (*chain).transpose,
}

var (
	errMixesBatch = fault.New("onnx-mixes-batch", "it must keep the images of a batch apart")
	errTranspose  = fault.New("onnx-transpose", "it may only move an image's channels from first to last, or back")
)

// batchDims returns the dims of the graph's whole tensor.
func (c *chain) batchDims() []int { return append([]int{c.batch}, c.dims...) }

func (c *chain) cast(n node) error {
	if !isReal(n.whole("to", 0)) {
		return errUnsupported
	}
	return nil
}

func isReal(kind int) bool { return kind == typeFloat || kind == typeDouble || kind == typeHalf }

func (c *chain) reshape(n node) error {
	dims, err := n.reshaped(c.batchDims())
	if err != nil {
		return err
	}
	if len(dims) < 2 || dims[0] != c.batch {
		return errMixesBatch
	}
	c.dims = dims[1:]
	return nil
}

func (c *chain) transpose(n node) error {
	from := c.batchDims()
	perm, err := n.permutation(len(from))
	if err != nil {
		return err
	}
	if perm[0] != 0 {
		return errMixesBatch
	}
	asGiven := c.last == nil && c.checkSettled() == nil && c.checkImage() == nil
	c.dims = pick(from, perm)[1:]
	if asGiven && slices.Equal(perm, []int{0, 3, 1, 2}) { // so the input had its channels last
		c.input = nn.Shape{Channels: c.dims[0], Height: c.dims[1], Width: c.dims[2]}
		return nil
	}
	// An axis of size 1 can go anywhere without moving a number.
	moved := slices.DeleteFunc(slices.Clone(perm[1:]), func(axis int) bool { return from[axis] == 1 })
	if slices.IsSorted(moved) {
		return nil
	}
	// Otherwise two runs of axes must change places, and the one at the channels' end must be the channels.
	split := slices.Index(moved, slices.Min(moved))
	wasFirst, wasLast := moved[split:], moved[:split]
	channels := wasFirst
	if c.channelsLast {
		channels = wasLast
	}
	if !slices.IsSorted(slices.Concat(wasFirst, wasLast)) || product(pick(from, channels)) != c.shape().Channels {
		return errTranspose
	}
	if c.pending != nil {
		return errArithmetic
	}
	c.channelsLast = !c.channelsLast
	return nil
}

// imageAxes returns which of the graph's axes are the image's rows and columns, counting the batch as 0.
func (c *chain) imageAxes() (rows, columns int, ok bool) {
	s := c.shape()
	switch {
	case c.checkImage() == nil:
		return 2, 3, true
	case slices.Equal(c.dims, []int{s.Height, s.Width, s.Channels}):
		return 1, 2, c.channelsLast || s.Channels == 1
	}
	return 0, 0, false
}

// toChannelsFirst reorders a dense layer's weights, which have a row for each neuron, as package nn takes them.
func (c *chain) toChannelsFirst(w []float32) []float32 {
	if !c.channelsLast {
		return w
	}
	size, channels := c.shape().Size(), c.shape().Channels
	dims, strides := []int{len(w) / size, channels, size / channels}, []int{size, 1, channels}
	return (&tensor{values: w}).strided(dims, 0, strides).values
}
