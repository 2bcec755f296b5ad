package widget

import (
	"math/rand/v2"
	"strconv"

	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/nn/digit"
)

// Bitmap is an image for a canvas. Do not change one once it has been painted.
type Bitmap struct {
	width, height int
	rgba          []byte
	stamp         int // marks the canvases that show it; random, as a canvas can outlive the program
}

// NewBitmap returns a transparent bitmap.
func NewBitmap(width, height int) *Bitmap {
	return &Bitmap{width, height, make([]byte, 4*width*height), 1 + rand.IntN(1<<52)}
}

// DigitBitmap shows pixels as MNIST is usually shown: white ink on black.
func DigitBitmap(pixels []byte) *Bitmap {
	b := NewBitmap(digit.Side, digit.Side)
	for i, v := range pixels[:digit.Pixels] {
		b.Set(i%digit.Side, i/digit.Side, [4]byte{v, v, v, 255})
	}
	return b
}

// Set gives a pixel its red, green, blue and alpha.
func (b *Bitmap) Set(x, y int, colour [4]byte) { copy(b.rgba[4*(y*b.width+x):], colour[:]) }

// At returns a pixel's red, green, blue and alpha.
func (b *Bitmap) At(x, y int) [4]byte { return [4]byte(b.rgba[4*(y*b.width+x):]) }

// paint shows the bitmap on a canvas of its size, unless it is there already.
func (b *Bitmap) paint(canvas js.Value) {
	if shown := canvas.Get("inklingBitmap"); !shown.IsUndefined() && shown.Int() == b.stamp {
		return
	}
	canvas.Set("inklingBitmap", b.stamp)
	context := canvas.Call("getContext", "2d")
	image := context.Call("createImageData", b.width, b.height)
	js.CopyBytesToJS(image.Get("data"), b.rgba)
	context.Call("putImageData", image, 0, 0)
}

// Pixels shows a bitmap, enlarged without smoothing.
type Pixels struct {
	Bitmap *Bitmap // nil leaves the room of a digit empty
	Label  string  // for screen readers; empty if the text around it says enough
}

func (c *Pixels) shown() *Bitmap {
	if c.Bitmap == nil {
		return &Bitmap{width: digit.Side, height: digit.Side}
	}
	return c.Bitmap
}

func (c *Pixels) isDecoration() string { return strconv.FormatBool(c.Label == "") }
