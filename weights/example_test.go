package weights_test

import (
	"fmt"
	"log"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/weights"
)

// A shipped network reads a drawing, and is saved and opened again.
func Example() {
	reader, err := weights.Load(weights.Reader)
	if err != nil {
		log.Fatal(err)
	}
	again, err := weights.Decode(weights.Encode(reader))
	if err != nil {
		log.Fatal(err)
	}
	seven := ink.Drawing{Strokes: []ink.Stroke{{{0, 0}, {60, 0}, {25, 100}}}}
	reading, err := seven.Read(again)
	fmt.Println(reading.Text, err)
	// Output: 7 <nil>
}
