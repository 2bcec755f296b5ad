package draw

import (
	"bytes"

	"github.com/inkling-nn/inkling/web/ui/widget"
)

// cachedBitmap keeps a digit's bitmap between renders, so that its canvas is painted only when it changes.
type cachedBitmap struct {
	pixels []byte
	bitmap *widget.Bitmap
}

func (c *cachedBitmap) of(pixels []byte) *widget.Bitmap {
	if !bytes.Equal(c.pixels, pixels) {
		c.pixels, c.bitmap = pixels, widget.DigitBitmap(pixels)
	}
	return c.bitmap
}
