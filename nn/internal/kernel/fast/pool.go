package fast

import "github.com/inkling-nn/inkling/nn/internal/kernel"

// Pool computes max pooling or average pooling, on all the channels of a pixel at once.
type Pool struct {
	channels int
	patches  patches
}

// NewPool needs a window with no padding.
func NewPool(window kernel.Window) *Pool {
	return &Pool{channels: window.Channels, patches: newPatches(window, 1)}
}

// MaxForward sets y to the largest number in each window of x.
func (p *Pool) MaxForward(y, x []float32) {
	kernel.MaxPool(p.pixels(y), p.patches.view(x))
}

// MaxBackward sets dx, given the x and y of MaxForward. It may overwrite dy.
func (p *Pool) MaxBackward(dx, dy, y, x []float32) {
	clear(dx)
	kernel.MaxPoolGradient(dx, p.pixels(dy), p.pixels(y), p.patches.view(x))
}

// AvgForward sets y to the mean of each window of x.
func (p *Pool) AvgForward(y, x []float32) {
	kernel.AvgPool(p.pixels(y), p.patches.view(x))
}

// AvgBackward sets dx for AvgForward.
func (p *Pool) AvgBackward(dx, dy []float32) {
	clear(dx)
	kernel.AvgPoolGradient(p.patches.view(dx), p.pixels(dy))
}

// pixels returns a batch as a matrix with a row for each pixel.
func (p *Pool) pixels(batch []float32) kernel.Matrix { return kernel.Shaped(batch, p.channels) }
