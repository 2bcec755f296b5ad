package keras

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
)

// On an odd side, the last windows of a 2×2 max pool with "same" padding hang over the edge.
// Package nn pads only convolutions, so three of those take the maximum, with a relu between them:
//
//	max(a, b) = a + relu(b − a)

// step is a convolution that treats every channel of the pool alike, and may make several parts of each.
type step struct {
	window  int
	strided bool

	// sums gives the parts that it makes. x gives a part that the last step made, so many rows and columns away.
	sums func(x tap) []float32
}

type tap func(part, row, column int) float32

// nonNegativeSteps are for an input that is never negative, so that relu(a) is a,
// and the zeros of the border change no maximum.
var nonNegativeSteps = []step{
	{2, true, func(x tap) []float32 {
		a, b, c, d := x(0, 0, 0), x(0, 0, 1), x(0, 1, 0), x(0, 1, 1)
		return []float32{a, b - a, c, d - c}
	}},
	{1, false, func(x tap) []float32 {
		upper, lower := x(0, 0, 0)+x(1, 0, 0), x(2, 0, 0)+x(3, 0, 0)
		return []float32{upper, lower - upper}
	}},
	{1, false, func(x tap) []float32 { return []float32{x(0, 0, 0) + x(1, 0, 0)} }},
}

// signedSteps are for any input, and have more weights. They carry a as relu(a) − relu(−a).
// They keep relu(b − a) at b's pixel, so that it reads as 0 where b is in the border.
var signedSteps = []step{
	{3, false, func(x tap) []float32 { return []float32{x(0, 0, 0), -x(0, 0, 0), x(0, 0, 0) - x(0, 0, -1)} }},
	{3, false, func(x tap) []float32 {
		rowMax := func(row int) float32 { return x(0, row, 0) - x(1, row, 0) + x(2, row, 1) }
		return []float32{rowMax(0), -rowMax(0), rowMax(0) - rowMax(-1)}
	}},
	{2, true, func(x tap) []float32 { return []float32{x(0, 0, 0) - x(1, 0, 0) + x(2, 1, 0)} }},
}

func (c *chain) paddedMaxPool(stride int, channelsFirst bool) error {
	steps, channels := signedSteps, c.shape.Channels
	if c.neverNegative() {
		steps = nonNegativeSteps
	}
	for i, s := range steps {
		if i > 0 {
			if err := c.add(nn.Layer{Kind: nn.Relu}); err != nil {
				return err
			}
		}
		l, kernel := s.conv(channels, c.shape.Channels/channels)
		moves := 1
		if s.strided {
			moves = stride
		}
		if err := c.slide(l, moves, channelsFirst, kernel, constant(0)); err != nil {
			return err
		}
	}
	return nil
}

// conv returns the step as a layer. A weight is the sum that results if its input is 1 and all others are 0.
func (s step) conv(channels, partsIn int) (nn.Layer, numbers) {
	partsOut, side := len(s.sums(func(int, int, int) float32 { return 0 })), s.window
	l := nn.Layer{Kind: nn.Conv, Units: channels * partsOut, Window: side, Same: side > 1}
	before, _ := l.Padding()
	return l, func(i int) float32 {
		filter := i / (side * side)
		unit, input := filter/(channels*partsIn), filter%(channels*partsIn)
		if unit/partsOut != input/partsIn { // they are of different channels
			return 0
		}
		return s.sums(func(part, row, column int) float32 {
			if part == input%partsIn && before+row == i/side%side && before+column == i%side {
				return 1
			}
			return 0
		})[unit%partsOut]
	}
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
