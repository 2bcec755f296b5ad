package kernel

// Window describes a square window that slides over images, as it does in
// convolution and pooling. Each place where it stops gives one pixel of the
// output. It never stops where it would stick out of the padded image.
//
// An image is stored row by row, with the channels of each pixel side by side,
// and a batch is one image after another. That layout is known as NHWC.
type Window struct {
	Channels, Height, Width int // of an input image

	Side   int // of the window, in pixels
	Stride int // how many pixels the window moves at a time

	// The image is padded with PadBefore rows of zeros above it and PadAfter below,
	// and as many columns to its left and right. Pooling has none.
	PadBefore, PadAfter int
}

// ImageSize returns how many numbers an input image holds.
func (w Window) ImageSize() int { return w.Height * w.Width * w.Channels }

// OutHeight returns the height of the output.
func (w Window) OutHeight() int { return (w.Height+w.PadBefore+w.PadAfter-w.Side)/w.Stride + 1 }

// OutWidth returns the width of the output.
func (w Window) OutWidth() int { return (w.Width+w.PadBefore+w.PadAfter-w.Side)/w.Stride + 1 }
