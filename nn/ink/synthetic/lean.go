package synthetic

import (
	"math"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/ink"
)

// Lean returns strokes as they might be in running handwriting, which differs more than [Vary] allows:
// leaning forward by up to 40°, flat or narrow, and with the top or the bottom enlarged.
func Lean(strokes []ink.Stroke, random *rand.Rand) []ink.Stroke {
	box, shear := ink.Bounds(strokes...), shear(random)
	swell, taper := between(random, -0.35, 0.35), between(random, -0.4, 0.4)
	bend := ripple(0.04, 4, random)
	place := box.Fitted(1, ink.Point{})
	return move(strokes, func(p ink.Point) ink.Point {
		p = place(p)
		return shear(bend(ink.Point{p[0] * (1 + taper*p[1]), p[1] * (1 + swell*p[1])}))
	})
}

// shear returns a linear map that widens or narrows, slants and slightly turns.
func shear(random *rand.Rand) func(ink.Point) ink.Point {
	wide := math.Exp(between(random, -0.3, 0.3) + between(random, -0.2, 0.3))
	slant := between(random, -0.1, 0.4) + between(random, -0.15, 0.4)
	sin, cos := math.Sincos(between(random, -0.12, 0.12))
	return func(p ink.Point) ink.Point {
		x, y := wide*p[0]-slant*p[1], p[1]
		return ink.Point{cos*x - sin*y, sin*x + cos*y}
	}
}

// Square pushes curves toward the corners of their box, as a hand does that writes in blocks.
func Square(strokes []ink.Stroke, random *rand.Rand) []ink.Stroke {
	box, steepness := ink.Bounds(strokes...), between(random, 1.2, 2.4)
	push := func(offset, span float64) float64 {
		if span == 0 {
			return 0
		}
		return span * math.Tanh(2*steepness*offset/span)
	}
	return move(strokes, func(p ink.Point) ink.Point {
		y := p[1] - box.Centre()[1]
		return ink.Point{push(p[0]-box.Centre()[0], box.Width()), push(y, box.Height())/2 + y}
	})
}
