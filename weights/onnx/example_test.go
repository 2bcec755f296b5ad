package onnx_test

import (
	"fmt"

	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/onnx"
)

func Example() {
	classic, _ := weights.Load(weights.Classic)
	file, _ := onnx.Encode(classic)
	network, err := onnx.Decode(file)
	fmt.Println(network.Plan().Parameters(), err)
	// Output: 23860 <nil>
}
