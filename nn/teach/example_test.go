package teach_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
	"github.com/inkling-nn/inkling/nn/teach"
	"github.com/inkling-nn/inkling/weights"
)

// A network learns that a bare bar is this writer's 7, while it rehearses other digits.
func ExampleTeach() {
	var lessons, replay dataset.Set
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 200 {
		replay.Add(ink.FrameStrokes(synthetic.Digit(i%10, random), ink.PenWidth)[:], i%10)
	}
	bar := ink.FrameStrokes([]ink.Stroke{{{0, 0}, {100, 10}}}, ink.PenWidth)
	lessons.Add(bar[:], 7)

	reader, _ := weights.Load(weights.Reader)
	taught, err := teach.Teach(reader, lessons, replay)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ink.ReadFrame(taught, bar).Text)
	// Output: 7
}
