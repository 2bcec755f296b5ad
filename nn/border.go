package nn

import "github.com/inkling-nn/inkling/nn/internal/kernel"

// border surrounds images with zeros, so that a filter can be centred on every
// pixel. An even filter gets the odd row and column at the bottom and right.
type border struct {
	inner, outer Shape
	before       int       // rows above and columns to the left
	x, dx        []float32 // the batch with its border, and that batch's gradient
}

func newBorder(in Shape, window int) *border {
	return &border{inner: in, outer: Shape{in.Channels, in.Height + window - 1, in.Width + window - 1}, before: (window - 1) / 2}
}

// surround returns x with its border, valid until the next call.
func (b *border) surround(x []float32) []float32 {
	b.x = kernel.Resize(b.x, len(x)/b.inner.Size()*b.outer.Size())
	clear(b.x)
	for row, length := 0, b.inner.Width*b.inner.Channels; row*length < len(x); row++ {
		copy(b.x[b.start(row):], x[row*length:][:length])
	}
	return b.x
}

// gradient returns room for the gradient of what surround returned.
func (b *border) gradient() []float32 {
	b.dx = kernel.Resize(b.dx, len(b.x))
	return b.dx
}

// trim copies that gradient to dx, without the border.
func (b *border) trim(dx []float32) {
	for row, length := 0, b.inner.Width*b.inner.Channels; row*length < len(dx); row++ {
		copy(dx[row*length:][:length], b.dx[b.start(row):])
	}
}

// start returns where a row of the batch, counted through all its images,
// begins once it has a border.
func (b *border) start(row int) int {
	image, y := row/b.inner.Height, row%b.inner.Height
	return image*b.outer.Size() + ((y+b.before)*b.outer.Width+b.before)*b.outer.Channels
}
