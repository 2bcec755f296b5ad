package survey

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/web/engine"
)

// Values is the task that gives a layer's values as they are.
const Values = "values"

func values(in input) (result []byte) {
	in.network.Scan(in.images.Pixels, in.Layer, false, func(b nn.Batch) {
		result = append(result, engine.BytesOf(b.Values)...)
	})
	return result
}
