package surveytest

import (
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
)

// Digits returns made-up handwriting, which is the same at each call.
func Digits(count int) (set dataset.Set) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range count {
		strokes := synthetic.Vary(synthetic.Digit(i%digit.Count, random), random)
		set.Add(ink.FrameStrokes(strokes, ink.PenWidth)[:], i%digit.Count)
	}
	return set
}
