package onnx

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// Arithmetic with a constant is never a layer of its own. It is the scaling of the input, a bias,
// a batchnorm that the exporter has spelled out, or a Scaler. Each is folded into a layer nearby.

// line is the function x·scale + shift.
type line struct{ scale, shift float64 }

var unchanged = line{scale: 1}

// then returns the line that applies l and then next.
func (l line) then(next line) line {
	return line{l.scale * next.scale, l.shift*next.scale + next.shift}
}

var errArithmetic = fault.New("onnx-arithmetic",
	"arithmetic must treat all the pixels of a channel alike, unless a dense layer comes next")

// arithmetic takes an Add, Sub, Mul or Div, of whose two inputs the chain is the at-th.
func (c *chain) arithmetic(n node, at int) error {
	if n.op == "Div" && at != 0 {
		return errUnsupported
	}
	t := n.operand(max(1-at, 0))
	if t == nil || len(n.inputs) != 2 {
		return errWeights
	}
	run, fits := c.runOf(t.dims)
	if !fits || !n.spend(len(t.values)) {
		return errWeights
	}
	lines := make([]line, len(t.values))
	for i, value := range t.values {
		switch v := float64(value); {
		case n.op == "Add":
			lines[i] = line{1, v}
		case n.op == "Sub" && at == 0:
			lines[i] = line{1, -v}
		case n.op == "Sub":
			lines[i] = line{-1, v}
		case n.op == "Mul":
			lines[i] = line{v, 0}
		default:
			lines[i] = line{1 / v, 0}
		}
	}
	return c.transform(n, lines, run)
}

// runOf returns how many of the chain's numbers in a row meet each number of a constant. Shapes line up
// from the right, so a number for each channel is [channels 1 1] if they are first, and [channels] if last.
func (c *chain) runOf(dims []int) (run int, fits bool) {
	dims = toRank(dims, len(c.dims)+1)
	if product(dims) == 1 {
		return 1, true
	}
	if len(dims) != len(c.dims)+1 || dims[0] != 1 {
		return 0, false
	}
	dims = dims[1:]
	from, to := slices.IndexFunc(dims, func(size int) bool { return size != 1 }), len(dims)
	for dims[to-1] == 1 {
		to--
	}
	return product(c.dims[to:]), slices.Equal(dims[from:to], c.dims[from:to])
}

// scaler is scikit-learn's StandardScaler: (x − offset)·scale.
func (c *chain) scaler(n node) error {
	offsets, scales := n.reals("offset"), n.reals("scale")
	if len(offsets) != len(scales) || len(scales) != 1 && len(scales) != c.dims[len(c.dims)-1] || !n.spend(len(scales)) {
		return errWeights
	}
	lines := make([]line, len(scales))
	for i := range lines {
		lines[i] = line{1, -float64(offsets[i])}.then(line{float64(scales[i]), 0})
	}
	return c.transform(n, lines, 1)
}

// isPerChannel reports whether so many lines, each for a run of numbers, come to one for each channel.
func (c *chain) isPerChannel(count, run int) bool {
	s := c.shape()
	pixels := s.Height * s.Width
	if c.channelsLast {
		pixels = 1
	}
	return c.pending == nil && count == s.Channels && (count == 1 || run == pixels)
}

// transform applies lines to the chain's numbers: each to a run of them, and then from the first line again.
func (c *chain) transform(n node, lines []line, run int) error {
	isUniform := len(lines) == 1 && c.pending == nil
	switch {
	case isUniform && c.last == nil:
		c.onInput = c.onInput.then(lines[0])
		if size := math.Abs(c.onInput.scale); !(size > 1e-9 && size < 1e9) {
			return errWeights
		}
	case isUniform || c.last != nil && c.isPerChannel(len(lines), run):
		return c.transformChannels(n, lines)
	case n.spend(2 * product(c.dims)):
		c.pending = compose(c.pending, lines, run, product(c.dims))
	default:
		return errWeights
	}
	return nil
}

// transformChannels gives the lines to the last layer. If that has no weights to take them, it adds a batchnorm.
func (c *chain) transformChannels(n node, lines []line) error {
	channels := c.shape().Channels
	if !n.spend(2 * channels) {
		return errWeights
	}
	if c.last.params == nil {
		all := func(v float32) []float32 { return slices.Repeat([]float32{v}, channels) }
		if err := c.add(nn.Layer{Kind: nn.BatchNorm}, all(1), all(0), all(0), all(1-batchNormEpsilon)); err != nil {
			return err
		}
	}
	last := *c.last
	last.after = compose(last.after, lines, 1, channels)
	c.last = &last
	return nil
}

// compose returns a line for each of count numbers: its earlier one, if there are any, and then its next.
func compose(earlier, next []line, run, count int) []line {
	lines := make([]line, count)
	for i := range lines {
		if lines[i] = next[i/run%len(next)]; earlier != nil {
			lines[i] = earlier[i].then(lines[i])
		}
	}
	return lines
}

// foldedParams returns a layer's tensors, with the lines that follow it folded in:
//
//	(w·x + b)·scale + shift = (w·scale)·x + (b·scale + shift)
func (l *link) foldedParams() [][]float32 {
	if l.after == nil {
		return l.params
	}
	w, b := slices.Clone(l.params[0]), slices.Clone(l.params[1])
	for i := range w {
		w[i] *= float32(l.after[i/(len(w)/len(b))].scale)
	}
	for i, after := range l.after {
		b[i] = float32(float64(b[i])*after.scale + after.shift)
	}
	return append([][]float32{w, b}, l.params[2:]...)
}

// absorbPending returns a dense layer's tensors, with the lines that come before it folded in:
//
//	w·(x·scale + shift) + b = (w·scale)·x + (w·shift + b)
func (c *chain) absorbPending(w, b []float32) ([]float32, []float32) {
	if c.pending == nil {
		return w, b
	}
	w, b = slices.Clone(w), slices.Clone(b)
	for unit := range b {
		row, sum := w[unit*len(c.pending):], float64(b[unit])
		for i, before := range c.pending {
			sum += float64(row[i]) * before.shift
			row[i] = float32(float64(row[i]) * before.scale)
		}
		b[unit] = float32(sum)
	}
	return w, b
}
