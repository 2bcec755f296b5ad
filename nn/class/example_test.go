package class_test

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn/class"
)

func ExampleNames() {
	classes, _ := class.Parse("cat, rainbow, train")
	target := make([]float32, classes.Len())
	classes.Encode(target, classes.Index("train"))
	fmt.Println(target, classes.Name(classes.Decode([]float32{0.2, 0.7, 0.1})))
	// Output: [0 0 1] rainbow
}
