package nielsen_test

import (
	"fmt"

	"github.com/inkling-nn/inkling/weights/nielsen"
)

// One sigmoid neuron, with weights that make it a NAND gate.
func ExampleDecode() {
	nand, _ := nielsen.Decode([]byte(`{"sizes": [2, 1], "weights": [[[-20, -20]]], "biases": [[[30]]]}`))
	fmt.Printf("%.0f", nand.Predict([]float32{0, 0, 0, 1, 1, 0, 1, 1}))
	// Output: [1 1 1 0]
}
