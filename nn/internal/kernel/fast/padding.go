package fast

import "github.com/inkling-nn/inkling/nn/internal/kernel"

// padding copies images into a border of zeros, so that the loops of a
// convolution need not look out for the edges.
type padding struct {
	inner, outer kernel.Window // the same window, over the image and over its padded copy
	x, dx        []float32     // the padded batch, and its gradient
	interrupt    *kernel.Interrupt
}

func newPadding(inner kernel.Window, interrupt *kernel.Interrupt) padding {
	outer := inner
	outer.Height += inner.PadBefore + inner.PadAfter
	outer.Width += inner.PadBefore + inner.PadAfter
	outer.PadBefore, outer.PadAfter = 0, 0
	return padding{inner: inner, outer: outer, interrupt: interrupt}
}

func (p *padding) none() bool { return p.inner.PadBefore+p.inner.PadAfter == 0 }

// pad returns x with its padding, valid until the next call.
func (p *padding) pad(x []float32) []float32 {
	if p.none() {
		return x
	}
	p.x = kernel.Resize(p.x, len(x)/p.inner.ImageSize()*p.outer.ImageSize())
	p.interrupt.Clear(p.x)
	length := p.inner.Width * p.inner.Channels
	for row := 0; row*length < len(x) && p.interrupt.Allows(length*kernel.NumberWork); row++ {
		copy(p.x[p.rowStart(row):], x[row*length:][:length])
	}
	return p.x
}

// gradient returns room for the gradient of what pad returned. Once that has been
// computed, crop moves it to dx.
func (p *padding) gradient(dx []float32) []float32 {
	if p.none() {
		return dx
	}
	p.dx = kernel.Resize(p.dx, len(p.x))
	return p.dx
}

// crop sets dx to that gradient without the padding.
func (p *padding) crop(dx []float32) {
	if p.none() {
		return
	}
	length := p.inner.Width * p.inner.Channels
	for row := 0; row*length < len(dx) && p.interrupt.Allows(length*kernel.NumberWork); row++ {
		copy(dx[row*length:][:length], p.dx[p.rowStart(row):])
	}
}

// rowStart returns where a row of the batch, counted through all its images,
// begins in the padded copy.
func (p *padding) rowStart(row int) int {
	image, y, before := row/p.inner.Height, row%p.inner.Height, p.inner.PadBefore
	return image*p.outer.ImageSize() + ((y+before)*p.outer.Width+before)*p.outer.Channels
}
