package keras

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// Each pair of numbers here is for rows, and then for columns.

// border is the zeros around an image.
type border struct {
	from          layer
	before, after [2]int
}

// windows is how a Keras layer slides over its input.
type windows struct {
	size   [2]int // of one window, from its first pixel to its last
	stride int
	before [2]int // how far the first window begins outside the image
	count  [2]int
}

func (l layer) channelsFirst() bool {
	return l.text("data_format") == "channels_first" || l.text("dim_ordering") == "th"
}

// windows reads a layer's strides and padding. TensorFlow's "same" is the least border that gives
// ⌈side / stride⌉ windows, and its odd row or column goes after the image.
func (c *chain) windows(l layer, size, defaultStrides [2]int, zeros border) (w windows, err error) {
	strides, padding := l.pair(defaultStrides, "strides", "subsample"), l.text("padding", "border_mode")
	switch {
	case !c.isImage(l.channelsFirst()):
		return w, c.errShape()
	case strides[0] < 1 || strides[0] != strides[1]:
		return w, l.refuse("strides", "subsample")
	case !slices.Contains([]string{"", "valid", "same"}, padding):
		return w, l.refuse("padding", "border_mode")
	}
	w = windows{size: size, stride: strides[0], before: zeros.before}
	for i, side := range [2]int{c.shape.Height, c.shape.Width} {
		side += zeros.before[i] + zeros.after[i]
		if padding == "same" {
			added := max((side-1)/w.stride*w.stride+size[i]-side, 0)
			w.before[i] += added / 2
			side += added
		}
		if side < size[i] {
			return w, c.errShape()
		}
		w.count[i] = (side-size[i])/w.stride + 1
	}
	return w, nil
}

// enclose finds the smallest layer each of whose windows holds one of w's, at offset from its corner.
func (w windows) enclose(l nn.Layer, in nn.Shape) (_ nn.Layer, offset [2]int, ok bool) {
	for l.Window = max(w.size[0], w.size[1]); l.Window <= min(in.Height, in.Width); l.Window++ {
		for _, l.Same = range []bool{false, true} {
			before, after := l.Padding()
			ok = true
			for i, side := range [2]int{in.Height, in.Width} {
				offset[i] = before - w.before[i]
				count := (before+side+after-l.Window)/w.stride + 1
				ok = ok && count == w.count[i] && offset[i] >= 0 && offset[i]+w.size[i] <= l.Window
			}
			if ok {
				return l, offset, true
			}
		}
	}
	return l, offset, false
}

// slide adds a layer that has windows.
func (c *chain) slide(l nn.Layer, stride int, channelsFirst bool, params ...numbers) error {
	if stride != l.Step() {
		l.Stride = stride
	}
	if err := c.add(l, params...); err != nil {
		return err
	}
	c.dims, c.channelsFirst = dimsOf(c.shape, channelsFirst), channelsFirst
	return nil
}

func (c *chain) errWindows(w windows) error {
	return fault.New("keras-windows", "Inkling has no layer that pads a %d×%d image for %d×%d windows as this one does",
		c.shape.Height, c.shape.Width, w.size[0], w.size[1])
}

// conv sets each of Keras's filters in a square one of zeros, which is larger if it has to be. That gives
// the same sums for filters that are oblong or dilated, and for TensorFlow's "same" with a stride.
func (c *chain) conv(l layer) error {
	one := [2]int{1, 1}
	taps := l.pair([2]int{l.pair(one, "nb_row")[0], l.pair(one, "nb_col")[0]}, "kernel_size")
	dilation, filters := l.pair(one, "dilation_rate"), l.sizes("filters", "nb_filter")
	switch {
	case len(filters) != 1:
		return l.refuse("filters")
	case min(taps[0], taps[1]) < 1:
		return l.refuse("kernel_size")
	case min(dilation[0], dilation[1]) < 1:
		return l.refuse("dilation_rate")
	case l.number(1, "groups") != 1:
		return l.refuse("groups")
	case l.text("dim_ordering") == "th": // whose kernel has another order
		return l.refuse("dim_ordering")
	}
	var zeros border
	if c.border != nil {
		zeros, c.border = *c.border, nil
	}
	w, err := c.windows(l, [2]int{(taps[0]-1)*dilation[0] + 1, (taps[1]-1)*dilation[1] + 1}, one, zeros)
	if err != nil {
		return err
	}
	units, channels := filters[0], c.shape.Channels
	square, offset, ok := w.enclose(nn.Layer{Kind: nn.Conv, Units: units}, c.shape)
	if !ok {
		return c.errWindows(w)
	}
	t, err := c.load(l, []int{taps[0], taps[1], channels, units}, optional(l.enabled("use_bias", "bias"), units))
	if err != nil {
		return err
	}
	// Package nn asks for [unit][channel][row][column], and Keras has [row][column][channel][unit].
	side := square.Window
	kernel := func(i int) float32 {
		filter, tap := i/(side*side), 0
		for axis, at := range [2]int{i/side%side - offset[0], i%side - offset[1]} {
			if at < 0 || at >= w.size[axis] || at%dilation[axis] != 0 {
				return 0
			}
			tap = tap*taps[axis] + at/dilation[axis]
		}
		if c.flipped {
			tap = taps[0]*taps[1] - 1 - tap
		}
		return t[0]((tap*channels+filter%channels)*units + filter/channels)
	}
	if err := c.slide(square, w.stride, l.channelsFirst(), kernel, t[1].orConstant(0)); err != nil {
		return err
	}
	return c.activation(l)
}

// zeroPadding keeps its border for the Conv2D that follows.
func (c *chain) zeroPadding(l layer) error {
	if !c.isImage(l.channelsFirst()) || c.border != nil {
		return c.errShape()
	}
	sizes, both := l.sizes("padding"), l.pair([2]int{1, 1}, "padding")
	c.border = &border{l, both, both}
	if len(sizes) == 4 { // top, bottom, left and right
		c.border = &border{l, [2]int{sizes[0], sizes[2]}, [2]int{sizes[1], sizes[3]}}
	}
	if slices.Contains(sizes, -1) || c.border.before[0] < 0 {
		return l.refuse("padding")
	}
	return nil
}
