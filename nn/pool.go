package nn

import "github.com/inkling-nn/inkling/nn/internal/kernel/fast"

// Pooling shrinks an image by keeping one number for each window, channel by
// channel. Rows and columns that do not fill a window are dropped. Where windows
// overlap, a pixel of dx sums what it gets from each.
// internal/kernel/textbook/pool.go spells out the loops.

// maxPool keeps the largest number.
type maxPool struct{ kernel *fast.Pool }

func newPool(l Layer, build *builder) operation {
	return maxPool{fast.NewPool(slidingWindow(l, build.In))}
}

func (p maxPool) forward(y, x []float32, _ *pass) { p.kernel.MaxForward(y, x) }

// backward gives each gradient to the largest number in its window: the first, if
// several tie. The others had no effect on y, so they get none.
func (p maxPool) backward(dx, dy, y, x []float32, _ *pass) { p.kernel.MaxBackward(dx, dy, y, x) }

// avgPool keeps the mean.
//
//	y = Σ x / side²    dx += dy / side², for each x in the window
type avgPool struct{ kernel *fast.Pool }

func newAvgPool(l Layer, build *builder) operation {
	return avgPool{fast.NewPool(slidingWindow(l, build.In))}
}

func (p avgPool) forward(y, x []float32, _ *pass) { p.kernel.AvgForward(y, x) }

func (p avgPool) backward(dx, dy, _, _ []float32, _ *pass) { p.kernel.AvgBackward(dx, dy) }
