package synthetic

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inkling-nn/inkling/nn/ink"
)

// Vary returns strokes as another hand might have drawn them: wider or narrower,
// slanted, turned and bent, and now and then with the shake of a mouse, or
// without lifting the pen.
func Vary(strokes []ink.Stroke, random *rand.Rand) []ink.Stroke {
	if random.IntN(8) == 0 {
		strokes = []ink.Stroke{slices.Concat(strokes...)}
	}
	box := ink.Bounds(strokes...)
	size := cmp.Or(box.Size(), 1) // a dot has none
	wide, slant := math.Exp(between(random, -0.35, 0.4)), between(random, -0.3, 0.2)
	sin, cos := math.Sincos(between(random, -0.16, 0.16))
	bend := ripple(0.035, 4, random)
	shake := ripple(0.014*max(0, between(random, -2, 1.3)), 30, random)
	return move(strokes, func(p ink.Point) ink.Point {
		p = shake(bend(ink.Point{(p[0] - box.Left) / size, (p[1] - box.Top) / size}))
		x, y := wide*p[0]+slant*p[1], p[1]
		return ink.Point{cos*x - sin*y, sin*x + cos*y}
	})
}

// ripple returns a function that shifts points by up to height, in waves of
// about this many radians for each unit of distance.
func ripple(height, frequency float64, random *rand.Rand) func(ink.Point) ink.Point {
	var waves [2][3]float64
	for k := range waves {
		waves[k] = [3]float64{frequency * random.NormFloat64(), frequency * random.NormFloat64(), between(random, 0, 2*math.Pi)}
	}
	return func(p ink.Point) (moved ink.Point) {
		for k, w := range waves {
			moved[k] = p[k] + height*math.Sin(w[0]*p[0]+w[1]*p[1]+w[2])
		}
		return moved
	}
}

func move(strokes []ink.Stroke, to func(ink.Point) ink.Point) []ink.Stroke {
	moved := make([]ink.Stroke, len(strokes))
	for i, stroke := range strokes {
		moved[i] = make(ink.Stroke, len(stroke))
		for j, p := range stroke {
			moved[i][j] = to(p)
		}
	}
	return moved
}

func between(random *rand.Rand, low, high float64) float64 { return low + (high-low)*random.Float64() }
