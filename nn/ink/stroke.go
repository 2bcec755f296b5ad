// Package ink turns handwriting into what a network trained on MNIST expects to
// see, and reads it.
//
// Such a network has only ever seen digits that were scaled to 20 pixels, drawn
// with a thick pen, and centred by their mass in a 28×28 picture. Getting that
// framing right matters more than the choice of network.
package ink

import (
	"math"

	"github.com/inkling-nn/inkling/nn/fault"
)

// MaxPoints is the most points that a drawing may have.
const MaxPoints = 100_000

// maxCoordinate keeps the squares of distances finite.
const maxCoordinate = 1e100

// Point is x and y, in any unit, with y downward.
type Point [2]float64

// Stroke is the path of the pen from touching down to lifting.
type Stroke []Point

// Check says why strokes cannot be read.
func Check(strokes []Stroke) error {
	points := 0
	for i, stroke := range strokes {
		if points += max(len(stroke), 1); points > MaxPoints {
			return fault.New("too-many-points", "the drawing has more than %d points", MaxPoints)
		}
		for j, p := range stroke {
			if !(math.Abs(p[0]) <= maxCoordinate && math.Abs(p[1]) <= maxCoordinate) {
				return fault.New("bad-stroke-point",
					"stroke %d, point %d: x and y must be finite numbers, not NaN or infinity", i+1, j+1)
			}
		}
	}
	return nil
}

// Box is a rectangle with upright sides.
type Box struct {
	Left, Top, Right, Bottom float64
}

// noBox holds nothing: its union with any box is that box.
var noBox = Box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}

// Bounds returns the smallest box around the strokes.
func Bounds(strokes ...Stroke) Box {
	box := noBox
	for _, stroke := range strokes {
		for _, p := range stroke {
			box = box.union(Box{p[0], p[1], p[0], p[1]})
		}
	}
	return box
}

// Width returns the distance from left to right.
func (b Box) Width() float64 { return b.Right - b.Left }

// Height returns the distance from top to bottom.
func (b Box) Height() float64 { return b.Bottom - b.Top }

// Size returns the longer side.
func (b Box) Size() float64 { return max(b.Width(), b.Height()) }

func (b Box) placeAndSize() [4]float64 { return [4]float64{b.Left, b.Top, b.Width(), b.Height()} }

func (b Box) centre() Point { return Point{(b.Left + b.Right) / 2, (b.Top + b.Bottom) / 2} }

func (b Box) union(c Box) Box {
	return Box{min(b.Left, c.Left), min(b.Top, c.Top), max(b.Right, c.Right), max(b.Bottom, c.Bottom)}
}
