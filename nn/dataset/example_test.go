package dataset_test

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn/dataset"
)

// A run on all but the last sixth of MNIST's training images can validate on that sixth.
func ExampleSpans() {
	mnist := new(dataset.Sharded)
	spans, _ := dataset.Spans(mnist, 3000, true)
	fmt.Println(spans, spans[0].Shards())
	// Output: [{train 0 3000} {train 50000 60000} {test 0 10000}] [train-00 train-01]
}
