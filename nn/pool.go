package nn

import "github.com/inkling-nn/inkling/nn/internal/kernel"

// pool shrinks an image by keeping the largest value in each window, channel by
// channel. Rows and columns that do not fill a window are dropped.
type pool struct {
	channels int
	corners  batchOffsets // where each window begins in x
	within   []uint32     // where each of a window's pixels lies, from its corner
}

func newPool(l Layer, s *site) operation {
	return &pool{s.In.Channels, newBatchOffsets(s.In, s.Out.Height, s.Out.Width, l.Window), s.In.offsets(l.Window, l.Window, 1)}
}

func (p *pool) windows(x []float32) kernel.View {
	return kernel.View{Data: x, Rows: p.corners.in(x), Cols: p.within}
}

func (p *pool) forward(y, x []float32, _ *pass) {
	kernel.MaxPool(kernel.Shaped(y, p.channels), p.windows(x))
}

// backward gives each gradient to the pixel that won its window. The others had
// no effect on y, so they get none.
func (p *pool) backward(dx, dy, y, x []float32, _ *pass) {
	clear(dx)
	kernel.MaxPoolGradient(dx, kernel.Shaped(dy, p.channels), kernel.Shaped(y, p.channels), p.windows(x))
}
