// Package raster paints strokes and scaled pixels on small grey bitmaps.
package raster

import (
	"iter"
	"math"

	"github.com/inkling-nn/inkling/nn/ink/geometry"
)

// Bitmap is a rectangle of pixels, from 0 (background) to 255 (ink). Pixel (x, y) is centred on the point (x, y).
type Bitmap struct {
	Left, Top     int // of the first pixel
	Width, Height int
	Values        []byte // row by row
}

// Around returns a blank bitmap that holds a box and a margin.
func Around(box geometry.Box, margin float64) Bitmap {
	left, top := int(math.Floor(box.Left-margin)), int(math.Floor(box.Top-margin))
	width, height := int(math.Ceil(box.Right+margin))+1-left, int(math.Ceil(box.Bottom+margin))+1-top
	return Bitmap{left, top, width, height, make([]byte, width*height)}
}

// Row returns the row that is so many below the first.
func (b Bitmap) Row(row int) []byte { return b.Values[row*b.Width:][:b.Width] }

// At returns the pixel nearest to a point, or 0 outside the bitmap.
func (b Bitmap) At(p geometry.Point) byte {
	column, row := int(math.Round(p[0]))-b.Left, int(math.Round(p[1]))-b.Top
	if column < 0 || column >= b.Width || row < 0 || row >= b.Height {
		return 0
	}
	return b.Row(row)[column]
}

// Area returns how many pixels of solid ink would make as much.
func (b Bitmap) Area() float64 {
	sum := 0
	for _, v := range b.Values {
		sum += int(v)
	}
	return float64(sum) / 255
}

// Draw paints strokes with a pen so many pixels wide, moving each point to its place.
func (b Bitmap) Draw(strokes []geometry.Stroke, pen float64, place func(geometry.Point) geometry.Point) {
	const near = 0.2 // points closer than this add nothing but time
	for _, stroke := range strokes {
		if len(stroke) == 0 {
			continue
		}
		from := place(stroke[0])
		for i, p := range stroke {
			if to := place(p); math.Abs(to[0]-from[0])+math.Abs(to[1]-from[1]) > near || i == len(stroke)-1 {
				b.Line(from, to, pen)
				from = to
			}
		}
	}
}

// Line paints a line with round ends. A pixel's brightness falls from full to
// nothing as its centre crosses the line's edge.
func (b Bitmap) Line(from, to geometry.Point, pen float64) {
	reach := pen/2 + 0.5
	if from[0] > to[0] {
		from, to = to, from
	}
	if to[0]-from[0] > 32 { // halves have less blank space around them
		middle := geometry.Point{(from[0] + to[0]) / 2, (from[1] + to[1]) / 2}
		b.Line(from, middle, pen)
		b.Line(middle, to, pen)
		return
	}
	top, bottom := from[1], to[1]
	if top > bottom {
		top, bottom = bottom, top
	}
	left, right := max(int(math.Ceil(from[0]-reach)), b.Left), min(int(math.Floor(to[0]+reach)), b.Left+b.Width-1)
	last := min(int(math.Floor(bottom+reach)), b.Top+b.Height-1)
	for y := max(int(math.Ceil(top-reach)), b.Top); y <= last; y++ {
		row := b.Row(y - b.Top)
		for x := left; x <= right; x++ {
			if cover := reach - geometry.Distance(geometry.Point{float64(x), float64(y)}, from, to); cover >= 1 {
				row[x-b.Left] = 255
			} else if cover > 0 {
				row[x-b.Left] = max(row[x-b.Left], byte(255*cover+0.5))
			}
		}
	}
}

// Squares paints squares of one size, such as the pixels of a picture at another scale. Each
// has a centre and a strength, which is 1 for solid ink. Those that share a pixel add up.
func (b Bitmap) Squares(side float64, squares iter.Seq2[geometry.Point, float64]) {
	cover := make([]float64, len(b.Values))
	shared := func(from float64, pixel int) float64 {
		lower, upper := float64(pixel), float64(pixel+1)
		if from > lower {
			lower = from
		}
		if from+side < upper {
			upper = from + side
		}
		return upper - lower
	}
	for centre, strength := range squares {
		left, top := centre[0]+0.5-side/2-float64(b.Left), centre[1]+0.5-side/2-float64(b.Top)
		if left+side < 0 || top+side < 0 {
			continue
		}
		for y := max(int(top), 0); y <= min(int(top+side), b.Height-1); y++ {
			for x := max(int(left), 0); x <= min(int(left+side), b.Width-1); x++ {
				cover[y*b.Width+x] += strength * shared(left, x) * shared(top, y)
			}
		}
	}
	for i, c := range cover {
		if c > 0 {
			b.Values[i] = max(b.Values[i], byte(255*min(c, 1)))
		}
	}
}
