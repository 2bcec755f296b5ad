package formats

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/guess"
	"github.com/inkling-nn/inkling/weights/torch"
)

func (o Options) givesScaling() bool { return o.given("mean") != "" || o.given("deviation") != "" }

// canTry reports whether there are images to try a network on, and it may be one that reads their digits.
func (o Options) canTry(a nn.Architecture) bool {
	return o.Trial != nil && a.Classes == nil && a.Layers[len(a.Layers)-1].Units == digit.Count
}

// trial fetches the images. own is the scaling that the model and the hints already have.
func (o Options) trial(own nn.Scaling) (guess.Trial, error) {
	images, err := o.Trial()
	if err != nil {
		return guess.Trial{}, fault.New("no-trial-images",
			"MNIST's images are needed to work out what the file does not say, unless hints say it: %w", err)
	}
	t := guess.Trial{Images: images, Scalings: guess.UsualScalings(own), Progress: o.Progress}
	if o.givesScaling() {
		t.Scalings = []nn.Scaling{own}
	}
	return t, nil
}

func (o Options) workOutScaling(network *nn.Network) (*nn.Network, Chosen, error) {
	a := network.Architecture()
	t, err := o.trial(a.Scaling)
	if err != nil {
		return nil, Chosen{}, err
	}
	if a.Scaling, err = t.Scaling(network); err != nil {
		return nil, Chosen{}, err
	}
	network, err = changed(network, a)
	return network, Chosen{Scaling: true}, err
}

func (o Options) workOutLayers(model *torch.Model) (*nn.Network, Chosen, error) {
	a := nn.Architecture{Input: digit.Shape, Layers: nn.Layers{lastLayer(model.Weights)}, Loss: model.Loss}
	if err := applyHints(&a, o.Hints); err != nil {
		return nil, Chosen{}, err
	}
	if !o.canTry(a) {
		return nil, Chosen{}, preset.Blame("layers", model.Weights.AskForLayers())
	}
	t, err := o.trial(a.Scaling)
	if err != nil {
		return nil, Chosen{}, err
	}
	if a.Layers, a.Scaling, err = t.Layers(model.Weights, guess.Clues{Convs: model.Convs, Layers: model.Layers}); err != nil {
		return nil, Chosen{}, preset.Blame("layers", err)
	}
	network, err := model.Weights.Network(a)
	if err != nil {
		return nil, Chosen{}, err
	}
	return network, Chosen{Layers: true, Scaling: !o.givesScaling()}, class.CheckNetwork(network)
}

// lastLayer returns the layer that makes a state dict's outputs.
func lastLayer(d weights.StateDict) nn.Layer {
	last := nn.Layer{Kind: nn.Dense}
	for _, m := range d {
		if m.Kind() == nn.Dense || m.Kind() == nn.Conv {
			last.Units = m.Shape[0]
		}
	}
	return last
}
