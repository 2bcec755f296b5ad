package survey

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
)

// Top is the task that gives each unit's best hits, as the bytes of an [inspect.Top].
// Its layer is the one that follows the units, since their sums are what enters it.
const Top = "top"

func top(in input) []byte {
	shape := in.network.Plan()[in.Layer-1].Out
	best, size := make(inspect.Top, shape.Channels), shape.Size()
	in.network.Scan(in.images.Pixels, in.Layer, false, func(b nn.Batch) {
		for i := range len(b.Values) / size {
			best.Add(b.First+i, shape, b.Values[i*size:][:size])
		}
	})
	return best.Bytes()
}
