package experiment_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
	"github.com/inkling-nn/inkling/nn/preset"
)

// A network learns from made-up handwriting, and is tested on more of it.
func ExampleRun() {
	var images dataset.Set
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 1200 {
		images.Add(ink.FrameStrokes(synthetic.Digit(i%10, random), ink.PenWidth)[:], i%10)
	}
	recipe, _ := preset.Parse(map[string]string{"preset": "quick"})
	network, _ := experiment.NewNetwork(recipe)
	result, err := experiment.Run(network, recipe, dataset.Split{Train: images.Slice(0, 1000), Test: images.Slice(1000, 1200)}, experiment.Observer{})
	fmt.Println(len(result.History), *result.Accuracy > 0.9, err)
	// Output: 10 true <nil>
}
