package ink

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
)

// ForNetwork returns some images as a network knows them: with the labels of its classes,
// and in its framing. It is an error if they have a class that the network lacks.
func ForNetwork(network *nn.Network, set dataset.Set) (dataset.Set, error) {
	set, err := set.As(class.Of(network))
	framing := network.Architecture().Framing
	if err != nil || set.Framing == framing {
		return set, err
	}
	set.Pixels, set.Framing = slices.Clone(set.Pixels), framing
	for i := range set.Len() {
		enlarged := plane{digit.Side, digit.Side, set.Image(i)}.doubled()
		if parts := strongComponents(enlarged); len(parts) > 0 {
			copy(set.Image(i), styleOf(framing).frameComponent(join(parts...))[:])
		}
	}
	return set, nil
}
