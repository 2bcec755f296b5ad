package nn

import (
	"github.com/inkling-nn/inkling/nn/internal/kernel"
	"github.com/inkling-nn/inkling/nn/internal/kernel/fast"
)

// conv slides small filters over an image. That is a dense layer applied to
// every patch of the image, with the same weights each time. For each filter,
//
//	y[row, col] = b + Σ w[i, j, channel]·x[row·stride + i, col·stride + j, channel]
//
// where the sum is over the filter's rows i, its columns j and the channels of x.
// With `same`, x is first surrounded by zeros.
// internal/kernel/textbook/conv.go spells out the loops.
type conv struct {
	w, b   *Param
	kernel *fast.Conv
}

func newConv(l Layer, build *builder) operation {
	return &conv{
		w:      build.weights(l.Units, build.In.Channels, l.Window, l.Window),
		b:      build.perChannel(Bias),
		kernel: fast.NewConv(slidingWindow(l, build.In), l.Units, build.network.interrupt),
	}
}

func (c *conv) forward(y, x []float32, _ *pass) {
	c.kernel.Forward(y, x, c.w.value, c.b.value)
}

// backward is the dense layer's, for each patch of x and its pixel of dy:
//
//	dpatch = dy·wᵀ    dw += patchᵀ·dy    db += dy
//
// Patches overlap, so each pixel of dx sums the gradients of all that hold it.
func (c *conv) backward(dx, dy, _, _ []float32, _ *pass) {
	c.kernel.Backward(dx, dy, c.w.value, c.w.gradient, c.b.gradient)
}

// slidingWindow describes how a conv or pooling layer moves over its input.
func slidingWindow(l Layer, in Shape) kernel.Window {
	before, after := l.Padding()
	return kernel.Window{
		Channels: in.Channels, Height: in.Height, Width: in.Width,
		Side: l.Window, Stride: l.Step(), PadBefore: before, PadAfter: after,
	}
}
