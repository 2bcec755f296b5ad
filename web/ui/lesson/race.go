package lesson

import (
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/toy"
)

// newRace feeds the race with the first of MNIST's training images.
func newRace(deps Deps) *ToyView {
	race := new(toy.Race)
	return newToyView(deps.Loop, race, func() (err error) {
		race.Images, err = engine.Shard(deps.Hub, protocol.Data{}, dataset.ShardName(dataset.Train, 0))
		return err
	})
}
