package curve

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/figure"
)

// Read returns the settings that a figure's attributes give, with the default for one that is absent or bad.
func Read(a figure.Attributes) (shape string, design Design, problem error) {
	choice := func(name string, choices []string) string {
		word := a.Word(name, choices[0])
		problem = cmp.Or(problem, figure.OneOf(name, word, choices...))
		return choices[max(slices.Index(choices, word), 0)]
	}
	whole := func(name string, fallback, least, most int64) int64 {
		text, given := a[name]
		if !given {
			return fallback
		}
		n, err := preset.ParseWhole(text, least, most)
		if err != nil {
			problem = cmp.Or(problem, preset.Blame(name, err))
			return fallback
		}
		return n
	}
	shape = choice("shape", Shapes)
	design.Neurons = int(whole("neurons", 8, 1, MostNeurons))
	design.Activation = choice("activation", Activations)
	design.Seed = uint64(whole("seed", 1, 0, math.MaxUint32))
	return shape, design, problem
}
