package nn

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// conv slides small filters over an image. That is a dense layer applied to
// every patch of the image, with the same weights each time:
//
//	y = patches(x)·w + b
//
// patches(x) has a row for each pixel of y and a column for each number in a
// patch. It is never built: two lists of offsets describe it.
type conv struct {
	w, b   *Param
	window int
	in     Shape // with its border, if it has one
	border *border

	corners     batchOffsets // where each patch begins in x
	within      []uint32     // where each of a patch's numbers lies, from its corner
	patches, dy kernel.Factor
	wTransposed kernel.Matrix
}

func convOutput(l Layer, in Shape) (Shape, error) {
	if l.Units < 1 || l.Units > MaxUnits {
		return Shape{}, fmt.Errorf("it needs from 1 to %d filters", MaxUnits)
	}
	if err := checkWindow("filter", l.Window, in); err != nil {
		return Shape{}, err
	}
	if l.Same {
		return Shape{l.Units, in.Height, in.Width}, nil
	}
	return Shape{l.Units, in.Height - l.Window + 1, in.Width - l.Window + 1}, nil
}

func checkWindow(what string, side int, in Shape) error {
	if side < 1 {
		return fmt.Errorf("its %s must be at least 1 pixel wide", what)
	}
	if side > min(in.Height, in.Width) {
		return fmt.Errorf("its %d×%d %s is larger than its %d×%d input", side, side, what, in.Height, in.Width)
	}
	return nil
}

func newConv(l Layer, s *site) operation {
	c := &conv{w: s.weights(l.Units, s.In.Channels, l.Window, l.Window), b: s.perChannel(Bias), window: l.Window, in: s.In}
	if l.Same {
		c.border = newBorder(s.In, l.Window)
		c.in = c.border.outer
	}
	c.corners = newBatchOffsets(c.in, s.Out.Height, s.Out.Width, 1)
	for _, pixel := range c.in.offsets(l.Window, l.Window, 1) {
		for channel := range c.in.Channels {
			c.within = append(c.within, pixel+uint32(channel))
		}
	}
	return c
}

func (c *conv) forward(y, x []float32, _ *pass) {
	if c.border != nil {
		x = c.border.surround(x)
	}
	c.patches.SetView(kernel.View{Data: x, Rows: c.corners.in(x), Cols: c.within})
	kernel.Repeat(y, c.b.value.Row(0))
	kernel.AddProduct(kernel.Shaped(y, c.w.value.Cols), &c.patches, c.w.value)
}

// backward is the dense layer's, with patches for x. Patches overlap, so each
// pixel of dx sums the gradients of all the patches that hold it.
func (c *conv) backward(dx, dy, _, _ []float32, _ *pass) {
	dyRows := kernel.Shaped(dy, c.w.value.Cols)
	kernel.AddTransposedProduct(c.w.gradient, &c.patches, dyRows)
	kernel.AddRows(c.b.gradient.Data, dyRows)
	if dx == nil {
		return
	}
	c.dy.Set(dyRows)
	if c.border == nil {
		c.spread(dx)
	} else {
		c.spread(c.border.gradient())
		c.border.trim(dx)
	}
}

// spread computes patches(dx) = dy·wᵀ, one line of the patch at a time, since
// the numbers in a line are neighbours in memory.
func (c *conv) spread(dx []float32) {
	clear(dx)
	corners, length := c.corners.in(dx), c.window*c.in.Channels
	for line := range c.window {
		lines := kernel.Matrix{Data: dx[c.within[line*length]:], Rows: len(corners), Cols: length, Starts: corners}
		kernel.Transpose(&c.wTransposed, c.w.value, line*length, length)
		kernel.AddProduct(lines, &c.dy, c.wTransposed)
	}
}
