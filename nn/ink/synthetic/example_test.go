package synthetic_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
	"github.com/inkling-nn/inkling/weights"
)

func ExampleDigit() {
	reader, _ := weights.Load(weights.Reader)
	random := rand.New(rand.NewPCG(1, 1))
	reading, _ := ink.Drawing{Strokes: synthetic.Number(random, synthetic.Digit(4, random), synthetic.Digit(2, random))}.Read(reader)
	fmt.Println(reading.Text)
	// Output: 42
}
