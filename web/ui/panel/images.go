package panel

import (
	"math"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/survey"
)

// AllImages is a count that leaves none out.
const AllImages = math.MaxInt32

// ReadImages returns the first count images on which a network is scored, or all if there are fewer,
// with the labels that they have among the network's classes. It blocks.
func ReadImages(hub protocol.Caller, data protocol.Data, classes class.Names, count int) (dataset.Set, error) {
	images := dataset.Set{Classes: data.Classes, Framing: data.Framing}
	for _, span := range survey.Spans(data, count) {
		shard, err := engine.Shard(hub, data, span.Shards()[0])
		if err != nil {
			return dataset.Set{}, err
		}
		images.Pixels = append(images.Pixels, shard.Pixels...)
		images.Labels = append(images.Labels, shard.Labels...)
	}
	return images.Slice(0, min(count, images.Len())).As(classes)
}
