package teach

import (
	"math"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
)

// Scribbles returns random drawings, to replay for a network whose training images are not at hand.
// This is pseudo-rehearsal: a network that keeps its answers to enough nonsense keeps them to real drawings too.
func Scribbles(framing string) dataset.Set {
	const count = 1000
	set, random := dataset.Set{Framing: framing}, rand.New(rand.NewPCG(1, 1))
	for range count {
		strokes := make([]ink.Stroke, 1+random.IntN(4))
		for i := range strokes {
			strokes[i] = randomStroke(random)
		}
		set.Add(ink.Drawing{Strokes: strokes}.Frame(framing)[:], 0)
	}
	return set
}

// randomStroke is a line with up to two corners, or an arc of an ellipse, about the unit square.
func randomStroke(random *rand.Rand) (stroke ink.Stroke) {
	if random.IntN(2) == 0 {
		for range 2 + random.IntN(3) {
			stroke = append(stroke, ink.Point{random.Float64(), random.Float64()})
		}
		return stroke
	}
	x, y := 0.3+0.4*random.Float64(), 0.2+0.6*random.Float64()
	wide, tall := 0.15+0.35*random.Float64(), 0.15+0.35*random.Float64()
	start := 2 * math.Pi * random.Float64()
	for i := range 5 + random.IntN(10) {
		sin, cos := math.Sincos(start + 0.5*float64(i))
		stroke = append(stroke, ink.Point{x + wide*cos, y + tall*sin})
	}
	return stroke
}
