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
	"github.com/inkling-nn/inkling/nn/ink/geometry"
)

// MaxPoints is the most points that a drawing may have.
const MaxPoints = 100_000

type (
	// Point is x and y, in any unit, with y downward.
	Point = geometry.Point

	// Stroke is the path of the pen from touching down to lifting.
	Stroke = geometry.Stroke

	// Box is a rectangle with upright sides.
	Box = geometry.Box
)

// Bounds returns the smallest box around the strokes.
func Bounds(strokes ...Stroke) Box { return geometry.Bounds(strokes...) }

// Check says why strokes cannot be read.
func Check(strokes []Stroke) error {
	points := 0
	for i, stroke := range strokes {
		if points += max(len(stroke), 1); points > MaxPoints {
			return fault.New("too-many-points", "the drawing has more than %d points", MaxPoints)
		}
		for j, p := range stroke {
			if !(math.Abs(p[0]) <= geometry.MaxCoordinate && math.Abs(p[1]) <= geometry.MaxCoordinate) {
				return fault.New("bad-stroke-point",
					"stroke %d, point %d: x and y must be finite numbers, not NaN or infinity", i+1, j+1)
			}
		}
	}
	return nil
}
