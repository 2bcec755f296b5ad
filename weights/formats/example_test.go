package formats_test

import (
	"fmt"
	"log"

	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/formats"
)

// A network goes out as ONNX, and comes back with another scaling of its input.
func Example() {
	classic, _ := weights.Load(weights.Classic)
	format, _ := formats.OfFile("classic.onnx")
	file, _ := format.Encode(classic)

	network, err := formats.Decode(file, map[string]string{"mean": "0.1307", "deviation": "0.3081"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(network.Architecture().Layers, network.Architecture().Scaling.Mean)
	// Output: dense 30, sigmoid, dense 10 0.1307
}
