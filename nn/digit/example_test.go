package digit_test

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn/digit"
)

// Four outputs spell a digit in binary, lowest bit first.
func Example() {
	target := make([]float32, 4)
	digit.Encode(target, 6)
	fmt.Println(target, digit.Decode([]float32{0.9, 0.2, 0.7, 0.1}))
	// Output: [0 1 1 0] 5
}
