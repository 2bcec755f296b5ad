package segment

import (
	"math"

	"github.com/inkling-nn/inkling/nn/ink/geometry"
	"github.com/inkling-nn/inkling/nn/ink/judge"
	"github.com/inkling-nn/inkling/nn/ink/raster"
)

// pen is the narrowest line that the judge sees, in its pixels.
const pen = 1.4

// grid returns the function that takes a point to a bitmap on which the writing is upright, and so many pixels high.
func (l *Line) grid(digitHeight float64) func(geometry.Point) geometry.Point {
	scale := digitHeight / l.DigitHeight
	return func(p geometry.Point) geometry.Point {
		x, y := (p[0]-l.Left)*scale, (p[1]-l.Top)*scale
		return geometry.Point{x + l.slant*y, y}
	}
}

// paint returns a mark on such a bitmap.
func (l *Line) paint(m Mark, digitHeight float64) raster.Bitmap {
	place, scale, width := l.grid(digitHeight), digitHeight/l.DigitHeight, pen
	if m.Size() < 0.12*l.DigitHeight { // a tap of the pen is meant to be seen
		width = 2 * pen
	}
	bitmap := raster.Around(m.boundsOn(place), 1.5*pen)
	bitmap.Draw(m.Strokes, width, place)
	if len(m.Component.Pixels) > 0 {
		gain := max(pen/(m.Component.Thickness()*scale), 1) // so that a thin line shows as well
		bitmap.Squares(scale, func(yield func(geometry.Point, float64) bool) {
			for _, p := range m.Component.Pixels {
				if !yield(place(centreOf(p)), gain*min(float64(p.Value)/(0.7*l.solid), 1)) {
					return
				}
			}
		})
	}
	return bitmap
}

// Window paints what the judge sees of a run, in [judge.WindowSize] bytes that are all zero.
func (l *Line) Window(r Run, window []byte) {
	upright := geometry.NoBox
	for _, p := range l.pieces[r.From:r.To] {
		upright = upright.Union(p.upright)
	}
	level := l.grid(judge.DigitHeight)(geometry.Point{0, middleAt(l.stacks, r.Box.Centre()[0], l.DigitHeight)})[1]
	left, top := int(math.Round(upright.Centre()[0]*judge.DigitHeight))-judge.Width/2, int(math.Round(level))-judge.Height/2
	const neighbours = 12 // on either side, which may show in the window
	for i := max(r.From-neighbours, 0); i < min(r.To+neighbours, len(l.pieces)); i++ {
		b, channel := l.pieces[i].bitmap, 1
		if r.From <= i && i < r.To {
			channel = 0
		}
		from, to := max(b.Left, left), min(b.Left+b.Width, left+judge.Width)
		for y := max(b.Top, top); from < to && y < min(b.Top+b.Height, top+judge.Height); y++ {
			out := window[2*((y-top)*judge.Width+from-left)+channel:]
			for k, v := range b.Row(y - b.Top)[from-b.Left : to-b.Left] {
				out[2*k] = max(out[2*k], v)
			}
		}
	}
}
