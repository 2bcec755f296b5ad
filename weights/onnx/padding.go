package onnx

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// border is how many rows and columns of zeros surround an image.
type border struct{ top, left, bottom, right int }

// maxBorder keeps sums of widths from overflowing.
const maxBorder = 1 << 20

var errBorder = fault.New("onnx-pad", "a Pad must put zeros around an image, and only a Conv may follow it")

func (b border) list() []int { return []int{b.top, b.left, b.bottom, b.right} }

func (b border) valid() bool { return slices.Min(b.list()) >= 0 && slices.Max(b.list()) <= maxBorder }

func (b border) plus(c border) border {
	return border{b.top + c.top, b.left + c.left, b.bottom + c.bottom, b.right + c.right}
}

// around returns the shape of an image with this border.
func (b border) around(s nn.Shape) nn.Shape {
	return nn.Shape{Channels: s.Channels, Height: b.top + s.Height + b.bottom, Width: b.left + s.Width + b.right}
}

// borderOf returns the border that package nn gives a layer.
func borderOf(l nn.Layer) border {
	before, after := l.Padding()
	return border{before, before, after, after}
}

// pad takes a Pad, whose widths are those before each axis and then those after each.
func (c *chain) pad(n node) error {
	pads, rank := n.listOrOperand("pads", 1), len(c.dims)+1
	if len(pads) > 0 && slices.Min(pads) == 0 && slices.Max(pads) == 0 { // as old exporters write before an AveragePool
		return nil
	}
	fill, _ := n.scalar(2)
	rows, columns, isImage := c.imageAxes()
	isZeros := fill == 0 && n.real("value", 0) == 0 && slices.Contains([]string{"", "constant"}, n.text("mode"))
	if !isImage || !isZeros || len(pads) != 2*rank || n.operand(3) != nil {
		return errBorder
	}
	dims := c.batchDims()
	for axis := range dims {
		if before, after := pads[axis], pads[rank+axis]; axis == rows || axis == columns {
			dims[axis] += before + after
		} else if before != 0 || after != 0 {
			return errBorder
		}
	}
	c.dims, c.border = dims[1:], border{pads[rows], pads[columns], pads[rank+rows], pads[rank+columns]}
	if !c.border.valid() || product(dims) < 0 {
		return errBorder
	}
	return nil
}

// border returns the node's own. An automatic one is the least that gives ⌈side / stride⌉ windows.
func (n node) border(l nn.Layer, in nn.Shape) (border, error) {
	needed := func(side int) int { return max((side-1)/l.Step()*l.Step()+l.Window-side, 0) }
	rows, columns := needed(in.Height), needed(in.Width)
	switch n.text("auto_pad") {
	case "SAME_UPPER":
		return border{rows / 2, columns / 2, rows - rows/2, columns - columns/2}, nil
	case "SAME_LOWER":
		return border{rows - rows/2, columns - columns/2, rows / 2, columns / 2}, nil
	}
	pads := n.list("pads", 0, 0, 0, 0)
	if len(pads) == 4 {
		if b := (border{pads[0], pads[1], pads[2], pads[3]}); b.valid() {
			return b, nil
		}
	}
	return border{}, errAttribute("pads", pads, border{}.list())
}

// windows returns how many rows and columns of a layer's windows fit in an image with this border.
func (b border) windows(l nn.Layer, in nn.Shape) [2]int {
	count := func(side int) int {
		if side < l.Window {
			return 0
		}
		return (side-l.Window)/l.Step() + 1
	}
	return [2]int{count(b.around(in).Height), count(b.around(in).Width)}
}

// isUnused reports whether no window reaches the border. With a stride, the last may stop short of it.
func (b border) isUnused(l nn.Layer, in nn.Shape) bool {
	return b.top == 0 && b.left == 0 && b.windows(l, in) == border{}.windows(l, in)
}

// asSame returns the conv with "same" padding that computes what a conv does within this border, and its filters.
//
// The two may place their first windows differently. TensorFlow pads a 3×3 filter of stride 2 only below and on
// the right, where "same" pads all round. Filters then grow by rows and columns of zeros until they line up:
//
//	a b c      0 0 0 0
//	d e f  →   0 a b c
//	g h i      0 d e f
//	           0 g h i
func (b border) asSame(n node, l nn.Layer, in nn.Shape, filters []float32) (nn.Layer, []float32, error) {
	same := l
	same.Same = true
	switch {
	case b == borderOf(same):
		return same, filters, nil
	case b.isUnused(l, in):
		return l, filters, nil
	case b.windows(l, in) != borderOf(same).windows(same, in):
		return l, nil, fault.New("onnx-pads", "its pads are %v, but must be none, or the %v that keep the image's size",
			b.list(), borderOf(same).list())
	}
	// A window of side S reaches (S−1)/2 pixels before its own and S/2 after, rounded down.
	before, after := max(b.top, b.left), l.Window-1-min(b.top, b.left)
	if same.Window = max(2*before+1, 2*after); same.Window > min(in.Height, in.Width) {
		return same, filters, nil // to be refused, as any window larger than its image is
	}
	count, side := len(filters)/(l.Window*l.Window), same.Window
	if size := product([]int{count, side, side}); size < 0 || !n.spend(size) {
		return l, nil, errWeights
	}
	grown, top, left := make([]float32, count*side*side), borderOf(same).top-b.top, borderOf(same).left-b.left
	for row := range count * l.Window {
		filter, y := row/l.Window, top+row%l.Window
		copy(grown[(filter*side+y)*side+left:], filters[row*l.Window:][:l.Window])
	}
	return same, grown, nil
}
