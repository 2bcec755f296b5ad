package onnx

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// These operations slide a window over an image.

func (c *chain) conv(n node) error {
	w := n.operand(1)
	if w == nil || len(w.dims) != 4 || len(w.values) == 0 || !n.spend(len(w.values)) {
		return errWeights
	}
	l, filters := nn.Layer{Kind: nn.Conv, Units: w.dims[0], Window: w.dims[2]}, w.values
	if w.dims[3] != l.Window || n.whole("group", 1) != 1 {
		return fault.New("onnx-filters", "its filters must be square, and each must see every channel")
	}
	b, err := bias(n, w)
	if err != nil {
		return err
	}
	zeros, err := c.slide(&l, n)
	if err == nil && zeros != (border{}) {
		l, filters, err = zeros.asSame(n, l, c.shape(), filters)
	}
	if err != nil {
		return err
	}
	return c.add(l, filters, b)
}

func (c *chain) pool(l nn.Layer, n node) error {
	if l.Window < 1 || l.Window > maxBorder {
		return c.add(l) // which says what is wrong with it
	}
	zeros, err := c.slide(&l, n)
	switch in := c.shape(); {
	case err != nil:
		return err
	case !zeros.isUnused(l, in):
		return errAttribute("pads", zeros.list(), border{}.list())
	case n.whole("ceil_mode", 0) != 0 && ((in.Height-l.Window)%l.Step() != 0 || (in.Width-l.Window)%l.Step() != 0):
		return fault.New("onnx-ceil-mode", "it keeps the rows that do not fill a window, and Inkling drops them")
	}
	return c.add(l)
}

// slide gives a layer the node's stride. It returns the whole border around the layer's input, a Pad's included.
func (c *chain) slide(l *nn.Layer, n node) (border, error) {
	ones, stride := []int{1, 1}, max(append(n.list("strides"), 1)[0], 1)
	err := cmp.Or(c.checkImage(), n.require("strides", ones, []int{stride, stride}), n.require("dilations", ones, ones))
	if err != nil {
		return border{}, err
	}
	if stride != l.Step() {
		l.Stride = stride
	}
	padded := c.border
	own, err := n.border(*l, padded.around(c.shape()))
	c.border = border{}
	return own.plus(padded), err
}

var errNotWholeImage = fault.New("onnx-global-pool", "it must take the whole of each channel of a square image")

// poolWhole adds a pool whose window is the whole image.
func (c *chain) poolWhole(kind nn.Kind) error {
	in := c.shape()
	if in.Height != in.Width {
		return errNotWholeImage
	}
	c.channelsLast = false // which is all the same for one pixel
	return c.add(nn.Layer{Kind: kind, Window: in.Height})
}

func globalPool(kind nn.Kind) operation {
	return func(c *chain, _ node) error { return cmp.Or(c.checkImage(), c.poolWhole(kind)) }
}

// reduce takes a mean or a maximum, which is a global pool if it is over the rows and the columns.
func reduce(kind nn.Kind) operation {
	return func(c *chain, n node) error {
		axes, dims := n.listOrOperand("axes", 1), c.batchDims()
		rows, columns, isImage := c.imageAxes()
		reduced, err := marked(axes, len(dims))
		if err != nil || !isImage || len(axes) != 2 || !reduced[rows] || !reduced[columns] {
			return errNotWholeImage
		}
		if dims[rows], dims[columns] = 1, 1; n.whole("keepdims", 1) == 0 {
			dims = slices.Delete(dims, rows, columns+1)
		}
		err = c.poolWhole(kind)
		c.dims = dims[1:]
		return err
	}
}
