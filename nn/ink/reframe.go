package ink

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink/scan"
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
		if parts := scan.Enlarged(digit.Side, digit.Side, set.Image(i)); len(parts) > 0 {
			copy(set.Image(i), styleOf(framing).frameComponent(scan.Join(parts...))[:])
		}
	}
	return set, nil
}
