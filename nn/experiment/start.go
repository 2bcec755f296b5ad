package experiment

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
)

// NewNetwork returns the untrained network of a recipe whose first weights are all random.
func NewNetwork(recipe preset.Recipe) (*nn.Network, error) {
	network, err := nn.New(recipe.Architecture)
	if err != nil {
		return nil, err
	}
	if err := network.Randomize(recipe.Init, recipe.Seed); err != nil {
		return nil, err
	}
	network.ScaleWeights(cmp.Or(recipe.Gain, 1))
	return network, nil
}

// Start is [NewNetwork] for any recipe. If that starts from a shipped model, it gets the model
// from load, such as weights.Load, and copies the weights of the leading layers that the two share.
// This is transfer learning: layers that have learned to see strokes in digits see them in any symbol.
// The last layer then starts at zero, and any others as [nn.Scaled].
func Start(recipe preset.Recipe, load func(name string) (*nn.Network, error)) (*nn.Network, error) {
	if recipe.Init != preset.Reader {
		return NewNetwork(recipe)
	}
	pretrained, err := load(string(recipe.Init))
	if err != nil {
		return nil, err
	}
	theirs := pretrained.Architecture().Layers
	shared := sharedLayers(recipe.Layers, theirs)
	recipe.Init = nn.Scaled
	network, err := NewNetwork(recipe)
	if err != nil {
		return nil, err
	}
	// A frozen layer that was left random would stay so.
	stuck := func(p *nn.Param) bool { return p.Layer >= shared && p.Layer < recipe.Frozen }
	if shared == 0 || slices.ContainsFunc(network.Params(), stuck) {
		return nil, preset.Blame("layers", fault.New("layers-not-readers",
			"layer %d (%s) cannot start from reader, whose layers are %s; change the layers, init or frozen",
			shared+1, recipe.Layers[shared], theirs))
	}
	for _, p := range network.Params() {
		switch {
		case p.Layer < shared:
			p.SetValues(pretrained.Param(p.Layer, p.Role).Values())
		case p.Layer == len(recipe.Layers)-1: // a few images would never train away the noise of random weights
			p.SetValues(make([]float32, p.Len()))
		}
	}
	return network, nil
}

// sharedLayers returns how many leading layers are the same in two networks.
// A last layer is never shared, since it belongs to its own classes.
func sharedLayers(a, b nn.Layers) (count int) {
	for count < min(len(a), len(b))-1 && a[count].String() == b[count].String() {
		count++
	}
	return count
}
