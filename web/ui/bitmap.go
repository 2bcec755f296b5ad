package ui

import (
	"math/rand/v2"

	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/nn/digit"
)

// bitmap is an image for a canvas. Do not change one once it has been painted.
type bitmap struct {
	width, height int
	rgba          []byte
	serial        int
}

// bitmaps numbers them, from where no earlier program on this page is likely to have.
var bitmaps = rand.IntN(1 << 48)

func newBitmap(width, height int) *bitmap {
	bitmaps++
	return &bitmap{width, height, make([]byte, 4*width*height), bitmaps}
}

// digitBitmap shows pixels as MNIST is usually shown: white ink on black.
func digitBitmap(pixels []byte) *bitmap {
	b := newBitmap(digit.Side, digit.Side)
	for i, v := range pixels[:digit.Pixels] {
		b.set(i%digit.Side, i/digit.Side, [4]byte{v, v, v, 255})
	}
	return b
}

func (b *bitmap) size() [2]int {
	if b == nil {
		return [2]int{digit.Side, digit.Side}
	}
	return [2]int{b.width, b.height}
}

func (b *bitmap) set(x, y int, colour [4]byte) { *(*[4]byte)(b.rgba[4*(y*b.width+x):]) = colour }

// paint shows the bitmap on a canvas of its size, unless it is there already.
// A nil bitmap clears the canvas.
func (b *bitmap) paint(canvas js.Value) {
	serial := 0
	if b != nil {
		serial = b.serial
	}
	if shown := canvas.Get("inklingBitmap"); !shown.IsUndefined() && shown.Int() == serial {
		return
	}
	canvas.Set("inklingBitmap", serial)
	context := canvas.Call("getContext", "2d")
	if b == nil {
		context.Call("reset")
		return
	}
	image := context.Call("createImageData", b.width, b.height)
	js.CopyBytesToJS(image.Get("data"), b.rgba)
	context.Call("putImageData", image, 0, 0)
}
