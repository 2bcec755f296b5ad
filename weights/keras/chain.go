package keras

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
)

// chain is the network as far as some layer of the model. It reads no weights until it is built.
type chain struct {
	store
	input        nn.Shape
	scale, shift float64 // what has been done to the input before the first layer
	layers       nn.Layers
	params       []numbers // of all the layers, as package nn orders them

	shape         nn.Shape // of the output so far
	dims          []int    // the same as Keras has it, which Flatten and Reshape change
	channelsFirst bool     // Keras holds the output a channel at a time, and not a pixel at a time
	ended         bool     // by a softmax

	// These wait to become part of a later layer.
	border *border // for a Conv2D
	affine *affine // for a Dense
}

var errUnsupported = fault.New("keras-layer", "Inkling has no such layer")

// begin returns the empty chain. Models give a digit many shapes, so any 784 numbers are one.
func begin(dims []int, weights store) (*chain, error) {
	size := product(dims)
	input := nn.Vector(size)
	switch {
	case size < 1 || size > nn.MaxActivations || len(dims) > 3:
		return nil, fault.New("keras-input", "the input's shape is %v, but must be such as [28 28 1] or [784]",
			dims[:min(len(dims), 5)])
	case size == digit.Pixels:
		input = digit.Shape
	case len(dims) == 3:
		input = nn.Shape{Height: dims[0], Width: dims[1], Channels: dims[2]}
	}
	return &chain{store: weights, input: input, scale: 1, shape: input, dims: dims}, nil
}

// product returns how many numbers a shape holds, or -1 if it is impossible or beyond any limit.
func product(dims []int) int {
	size := 1
	for _, d := range dims {
		if d < 0 || float64(size)*float64(d) > weights.MaxFileSize {
			return -1
		}
		size *= d
	}
	return size
}

// add appends a layer, and checks it as package nn does.
func (c *chain) add(l nn.Layer, params ...numbers) error {
	switch {
	case c.ended:
		return fault.New("keras-early-softmax", "it follows a softmax, which may only come last")
	case c.border != nil:
		return c.border.from.blame(errNeeds("Conv2D"))
	case c.affine != nil && l.Kind != nn.Dropout:
		return c.affine.from.blame(errNeeds("Dense"))
	}
	c.layers, c.params = append(c.layers, l), append(c.params, params...)
	plan, err := nn.TabLimits.Plan(nn.Architecture{Input: c.input, Layers: c.layers, Loss: nn.CrossEntropy})
	if err != nil && fault.Describe(err).Code != "last-layer-not-dense" { // which finish sees to
		return err
	}
	c.shape = plan[len(plan)-1].Out
	return nil
}

func errNeeds(class string) error {
	return fault.New("keras-needs-layer", "Inkling can express it only just before a %s", class)
}

// ordered reports whether Keras holds the output with its channels first, or last.
// With one channel or one pixel, it does both.
func (c *chain) ordered(channelsFirst bool) bool {
	return c.channelsFirst == channelsFirst || c.shape.Channels == 1 || c.shape.Channels == c.shape.Size()
}

// isImage reports whether Keras and package nn see the output as the same image.
func (c *chain) isImage(channelsFirst bool) bool {
	return c.ordered(channelsFirst) && slices.Equal(c.dims, dimsOf(c.shape, channelsFirst))
}

func (c *chain) errShape() error {
	return fault.New("keras-shape", "Inkling cannot apply it to an input of the shape %v", c.dims)
}

// load returns a layer's tensors, which must have these shapes. A nil shape stands
// for a tensor that the layer does not have, and its numbers are then nil.
func (c *chain) load(l layer, shapes ...[]int) ([]numbers, error) {
	tensors, err := c.tensors(l)
	if err != nil {
		return nil, err
	}
	var found, needed [][]int
	for _, t := range tensors {
		found = append(found, t.shape)
	}
	loaded := make([]numbers, len(shapes))
	for i, shape := range shapes {
		if shape == nil {
			continue
		}
		if len(needed) < len(tensors) {
			loaded[i] = tensors[len(needed)].at
		}
		needed = append(needed, shape)
	}
	if !slices.EqualFunc(found, needed, slices.Equal) {
		return nil, fault.New("keras-tensors", "its tensors have the shapes %v, but must have %v",
			found[:min(len(found), 5)], needed)
	}
	return loaded, nil
}

// optional returns a shape for load.
func optional(present bool, shape ...int) []int {
	if !present {
		return nil
	}
	return shape
}

// orConstant returns the numbers of an optional tensor.
func (n numbers) orConstant(x float32) numbers {
	if n == nil {
		return constant(x)
	}
	return n
}
