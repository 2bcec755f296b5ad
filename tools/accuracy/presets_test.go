// Package accuracy tests what networks achieve on real data.
package accuracy

import (
	"flag"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/weights"
)

var allSeeds = flag.Bool("all-seeds", false, "run seeds 1 to 3 of every preset to the end, for the table in docs/presets.md")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func needVectors(t *testing.T) {
	if nn.Kernels() == "plain" {
		t.Skip("this takes minutes without vector kernels; `make test` has them")
	}
}

// floors are a point under what other implementations reach with each recipe.
var floors = map[string]float64{
	"quick": 0.945, "conv": 0.987, "deep": 0.97, "few": 0.98, "classic": 0.948, "classic-15": 0.923, "classic-100": 0.954,
	"no-hidden": 0.83, "four-bits": 0.914, "online": 0.906, "cross-entropy": 0.9549, "overfit": 0.8127,
}

// TestPresets looks at the peak test accuracy over seeds 1 to 3, as the book does.
func TestPresets(t *testing.T) {
	needVectors(t)
	for _, p := range preset.All {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			floor, learns := floors[p.Name]
			var peaks []float64
			for seed := uint64(1); seed <= 3; seed++ {
				peaks = append(peaks, peak(p.Recipe(), seed, func(accuracy float64) bool { return learns && accuracy >= floor && !*allSeeds }))
				if !*allSeeds && (!learns || slices.Max(peaks) >= floor) {
					break
				}
			}
			t.Logf("%s: %.4f", p.Name, peaks)
			if best := slices.Max(peaks); learns && best < floor || !learns && best >= 0.5 {
				t.Errorf("the best is %g", best)
			}
		})
	}
}

// peak returns a run's best test accuracy. It stops the run once that is enough.
func peak(recipe preset.Recipe, seed uint64, enough func(float64) bool) (best float64) {
	recipe.Seed = seed
	data := must(dataset.ReadSplit(must(mnist.Load()), recipe.Samples, false))
	note := func(accuracy *float64) {
		if accuracy != nil {
			best = max(best, *accuracy)
		}
	}
	result := must(experiment.Run(must(experiment.Start(recipe, weights.Load)), recipe, data, experiment.Observer{
		Epoch:    func(e experiment.Epoch) { note(e.Accuracy) },
		Progress: func(experiment.Progress) bool { return !enough(best) },
	}))
	note(result.Accuracy)
	return best
}
