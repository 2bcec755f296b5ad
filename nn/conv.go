package nn

import "github.com/inkling-nn/inkling/nn/internal/kernel"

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

	corners batchOffsets // where each patch begins in x
	within  []uint32     // where each of a patch's numbers lies, from its corner
	inked   inkedPatches
	x       []float32 // the last input, with its border

	patches, dy kernel.Factor
	spots       kernel.Spots
	transposed  kernel.Matrix // one line of each filter, or of its gradient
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
	c.x = x
	kernel.Repeat(y, c.b.value.Row(0))
	// A blank patch adds nothing to the bias.
	if c.inked.find(x, c.in, c.window, c.corners.in(x), c.w.value.Cols) {
		c.patches.SetView(kernel.View{Data: x, Rows: c.inked.corners, Cols: c.within})
		kernel.AddProduct(c.inked.rows(y), &c.patches, c.w.value)
	}
}

// backward is the dense layer's, with patches for x. Patches overlap, so each
// pixel of dx sums the gradients of all the patches that hold it.
func (c *conv) backward(dx, dy, _, _ []float32, _ *pass) {
	dyRows := kernel.Shaped(dy, c.w.value.Cols)
	few := c.spots.Set(dyRows, c.corners.in(c.x))
	switch {
	case dx != nil && c.border != nil:
		c.inputGradient(c.border.gradient(), dyRows, few)
		c.border.trim(dx)
	case dx != nil:
		c.inputGradient(dx, dyRows, few)
	}
	c.weightGradient(c.w.gradient, dy, few)
	kernel.AddRows(c.b.gradient.Data, dyRows)
}

// inputGradient computes patches(dx) = dy·wᵀ, one line of the patch at a time,
// since the numbers in a line are neighbours in memory. If only a few elements of
// dy are not zero, c.spots lists them.
func (c *conv) inputGradient(dx []float32, dy kernel.Matrix, few bool) {
	clear(dx)
	if !few {
		c.dy.Set(dy)
	}
	corners, length := c.corners.in(dx), c.window*c.in.Channels
	for first := 0; first < len(c.within); first += length {
		line := dx[c.within[first]:]
		kernel.Transpose(&c.transposed, c.w.value, first, length)
		if few {
			c.spots.Scatter(line, c.transposed)
		} else {
			kernel.AddProduct(kernel.Matrix{Data: line, Rows: len(corners), Cols: length, Starts: corners}, &c.dy, c.transposed)
		}
	}
}

// weightGradient computes dw += patches(x)ᵀ·dy.
func (c *conv) weightGradient(dw kernel.Matrix, dy []float32, few bool) {
	if !few {
		if len(c.inked.corners) > 0 {
			kernel.AddTransposedProduct(dw, &c.patches, c.inked.rows(dy))
		}
		return
	}
	length := c.window * c.in.Channels
	c.transposed.Fit(dw.Cols, length)
	clear(c.transposed.Data)
	for first := 0; first < len(c.within); first += length {
		c.spots.Gather(c.transposed, c.x[c.within[first]:])
		kernel.AddTransposed(dw, first, c.transposed)
		clear(c.transposed.Data)
	}
}
