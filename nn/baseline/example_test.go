package baseline_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
)

// The amount of ink is enough to tell a 1 from an 8.
func ExampleDarkness() {
	var images dataset.Set
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 200 {
		d := []int{1, 8}[i%2]
		images.Add(ink.FrameStrokes(synthetic.Digit(d, random), ink.PenWidth)[:], d)
	}
	fmt.Println(baseline.Darkness(images.Slice(0, 100), images.Slice(100, 200)).Accuracy() > 0.8)
	// Output: true
}
