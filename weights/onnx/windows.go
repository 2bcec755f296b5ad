package onnx

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// These operations slide a window over an image. Their pads are top, left, bottom and right.

var ones, noPads = []int{1, 1}, []int{0, 0, 0, 0}

func padsOf(l nn.Layer) []int {
	before, after := l.Padding()
	return []int{before, before, after, after}
}

func (c *chain) conv(n node) error {
	w := n.operand(1)
	if w == nil || len(w.dims) != 4 || !n.spend(len(w.values)) {
		return errWeights
	}
	l := nn.Layer{Kind: nn.Conv, Units: w.dims[0], Window: w.dims[2]}
	if w.dims[3] != l.Window || n.whole("group", 1) != 1 {
		return fault.New("onnx-filters", "its filters must be square, and each must see every channel")
	}
	b, err := bias(n, w)
	if err != nil {
		return err
	}
	return c.slide(l, n, w.values, b)
}

// slide adds a layer that has a window, with the stride and the border that the node gives it.
func (c *chain) slide(l nn.Layer, n node, params ...[]float32) error {
	stride := max(append(n.list("strides"), 1)[0], 1)
	if err := cmp.Or(require(n, "strides", ones, []int{stride, stride}), require(n, "dilations", ones, ones)); err != nil {
		return err
	}
	if stride != l.Step() {
		l.Stride = stride
	}
	in := c.shape()
	pads := n.pads(l, in)
	l.Same = l.Kind.Uses(nn.SameField) && !slices.Equal(pads, noPads)
	if err := c.add(l, params...); err != nil {
		return err
	}
	switch {
	case l.Same && !placesWindowsAlike(pads, c.last.Stage):
		return fault.New("onnx-pads", "its pads are %v, but must be none, or the %v that keep the image's size",
			pads[:min(len(pads), 5)], padsOf(l))
	case !l.Same && !slices.Equal(pads, noPads):
		return fault.New("onnx-attribute", "its %s is %v, but must be %v", "pads", pads[:min(len(pads), 5)], noPads)
	case n.whole("ceil_mode", 0) != 0 && ((in.Height-l.Window)%stride != 0 || (in.Width-l.Window)%stride != 0):
		return fault.New("onnx-ceil-mode", "it keeps the rows that do not fill a window, and Inkling drops them")
	}
	return nil
}

// pads returns the node's border. An automatic one is the least that gives ⌈side / stride⌉ windows.
func (n node) pads(l nn.Layer, in nn.Shape) []int {
	needed := func(side int) int { return max((side-1)/l.Step()*l.Step()+l.Window-side, 0) }
	rows, columns := needed(in.Height), needed(in.Width)
	switch n.text("auto_pad") {
	case "SAME_UPPER":
		return []int{rows / 2, columns / 2, rows - rows/2, columns - columns/2}
	case "SAME_LOWER":
		return []int{rows - rows/2, columns - columns/2, rows / 2, columns / 2}
	}
	return n.list("pads", noPads...)
}

// placesWindowsAlike reports whether pads give the windows that a stage has: as many, from the same
// corner. With a stride, the last window may stop short of the border's end, so that part may differ.
func placesWindowsAlike(pads []int, s nn.Stage) bool {
	before, _ := s.Padding()
	windows := func(side, after int) int { return (before+side+after-s.Window)/s.Step() + 1 }
	return len(pads) == 4 && pads[0] == before && pads[1] == before && min(pads[2], pads[3]) >= 0 &&
		windows(s.In.Height, pads[2]) == s.Out.Height && windows(s.In.Width, pads[3]) == s.Out.Width
}

// pad takes the Pad of nothing that old exporters write before an AveragePool.
func (c *chain) pad(n node) error {
	pads := n.listOrOperand("pads")
	if len(pads) == 0 || slices.ContainsFunc(pads, func(pad int) bool { return pad != 0 }) {
		return errUnsupported
	}
	return nil
}

var errNotWholeImage = fault.New("onnx-global-average", "it must average each channel of a square image")

// globalAverage is an avgpool whose window is the whole image.
func (c *chain) globalAverage(node) error {
	in := c.shape()
	if in.Height != in.Width {
		return errNotWholeImage
	}
	return c.add(nn.Layer{Kind: nn.AvgPool, Window: in.Height})
}

// reduceMean is a global average, if it is over the height and the width.
func (c *chain) reduceMean(n node) error {
	axes := n.listOrOperand("axes")
	has := func(axis int) bool { return slices.Contains(axes, axis) || slices.Contains(axes, axis-4) }
	if len(axes) != 2 || !has(2) || !has(3) {
		return errNotWholeImage
	}
	if err := c.globalAverage(n); err != nil {
		return err
	}
	if n.whole("keepdims", 1) == 0 {
		c.dims = c.dims[:1]
	}
	return nil
}
