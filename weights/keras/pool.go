package keras

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
)

func (c *chain) pool(l layer, kind nn.Kind) error {
	size := l.pair([2]int{2, 2}, "pool_size")
	if size[0] < 1 || size[0] != size[1] {
		return l.refuse("pool_size")
	}
	w, err := c.windows(l, size, size, border{})
	if err != nil {
		return err
	}
	reach := func(axis int) int { return (w.count[axis]-1)*w.stride + size[axis] }
	switch {
	case reach(0) <= c.shape.Height && reach(1) <= c.shape.Width: // so there is no border
		return c.slide(nn.Layer{Kind: kind, Window: size[0]}, w.stride, l.channelsFirst())
	case kind == nn.Pool && size[0] == 2 && c.neverNegative():
		return c.paddedMaxPool(w.stride, l.channelsFirst())
	}
	return c.errWindows(w)
}

func (c *chain) globalPool(l layer, kind nn.Kind) error {
	if !c.isImage(l.channelsFirst()) || c.shape.Height != c.shape.Width {
		return c.errShape()
	}
	side := c.shape.Height
	if err := c.slide(nn.Layer{Kind: kind, Window: side}, side, l.channelsFirst()); err != nil {
		return err
	}
	if l.value("keepdims") != true {
		c.dims = []int{c.shape.Channels}
	}
	return nil
}

// neverNegative reports whether the output so far comes from a relu or a sigmoid.
func (c *chain) neverNegative() bool {
	for _, l := range slices.Backward(c.layers) {
		if l.Kind != nn.Pool && l.Kind != nn.AvgPool && l.Kind != nn.Dropout {
			return l.Kind == nn.Relu || l.Kind == nn.Sigmoid
		}
	}
	return false
}

// paddedMaxPool is a 2×2 max pool whose last windows hang over the edge, as "same" makes them on
// an odd side. Package nn pads only convolutions, so three of those take the maximum, by
//
//	max(a, b) = a + relu(b − a)
//
// No input is negative, so the zeros of the border change no maximum, and relu(a) is a.
func (c *chain) paddedMaxPool(stride int, channelsFirst bool) error {
	channels := c.shape.Channels
	for _, step := range []struct {
		window, stride int
		sums           [][]float32 // what each channel becomes, as sums of what it was
	}{
		{2, stride, [][]float32{{1, 0, 0, 0}, {-1, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, -1, 1}}}, // a, b − a, c, d − c
		{1, 1, [][]float32{{1, 1, 0, 0}, {-1, -1, 1, 1}}},                                  // max(a, b), max(c, d) − max(a, b)
		{1, 1, [][]float32{{1, 1}}},
	} {
		outputs, inputs := len(step.sums), len(step.sums[0]) // for each channel
		kernel := func(i int) float32 {
			unit, input := i/(channels*inputs), i%(channels*inputs)
			if unit/outputs != input/inputs {
				return 0
			}
			return step.sums[unit%outputs][input%inputs]
		}
		l := nn.Layer{Kind: nn.Conv, Units: channels * outputs, Window: step.window, Same: step.window > 1}
		if err := c.slide(l, step.stride, channelsFirst, kernel, constant(0)); err != nil {
			return err
		}
		if err := c.add(nn.Layer{Kind: nn.Relu}); err != nil {
			return err
		}
	}
	return nil
}
