package formats

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/guess"
	"github.com/inkling-nn/inkling/weights/torch"
)

// Options is what [Open] may use besides the file.
type Options struct {
	// Hints are by the names in [Hints]. They replace what the file says, and what would be
	// worked out. An error in one is a [*preset.OptionError].
	Hints map[string]string

	// Beside reads the files that the model names. It may be nil.
	Beside weights.Beside

	// Trial returns MNIST's first few hundred training images, or more. It is called only
	// if something must be worked out. If it is nil, nothing is.
	Trial func() (dataset.Set, error)

	// Progress is told how the trials are going. It may be nil.
	Progress func(done, total int)
}

// Chosen tells what was worked out by trial, because neither the file nor a hint said it.
// The values are in the network's architecture.
type Chosen struct{ Layers, Scaling bool }

// Open opens a network that reads handwriting, within [nn.TabLimits]. It tells the format by the contents.
func Open(file []byte, o Options) (*nn.Network, Chosen, error) {
	c, err := read(file, confine(o.Beside, weights.MaxFileSize-len(file)))
	if err != nil {
		return nil, Chosen{}, err
	}
	if c.network == nil && o.given("layers") == "" && !c.model.Complete {
		return o.workOutLayers(c.model)
	}
	if c.network == nil {
		if c.network, err = o.build(c.model); err != nil {
			return nil, Chosen{}, err
		}
	}
	network, err := o.hinted(c.network)
	if err != nil {
		return nil, Chosen{}, err
	}
	if c.hasScaling || o.givesScaling() || !o.canTry(network.Architecture()) {
		return network, Chosen{}, nil
	}
	return o.workOutScaling(network)
}

// Decode is [Open] with hints alone. It works nothing out, so a state dict needs the hint "layers".
func Decode(file []byte, hints map[string]string) (*nn.Network, error) {
	network, _, err := Open(file, Options{Hints: hints})
	return network, err
}

// build makes the network of a PyTorch model whose layers are given, by a hint or else by the file.
func (o Options) build(model *torch.Model) (*nn.Network, error) {
	spelling := o.given("layers")
	if spelling == "" {
		return buildWith(model, model.Layers)
	}
	layers, err := nn.TabLimits.ParseLayers(spelling)
	if err != nil {
		return nil, preset.Blame("layers", err)
	}
	network, err := buildWith(model, layers)
	return network, preset.Blame("layers", err)
}

func buildWith(model *torch.Model, layers nn.Layers) (*nn.Network, error) {
	a := nn.Architecture{Input: digit.Shape, Layers: layers, Loss: model.Loss}
	if _, err := nn.TabLimits.Plan(a); err != nil {
		return nil, err
	}
	return model.Weights.Network(a)
}

// hinted returns the network as the hints would have it, and checks that it can read handwriting.
func (o Options) hinted(network *nn.Network) (*nn.Network, error) {
	a := network.Architecture()
	if err := applyHints(&a, o.Hints); err != nil {
		return nil, err
	}
	network, err := changed(network, a)
	if err != nil {
		return nil, err
	}
	return network, class.CheckNetwork(network)
}

// changed returns the network with another architecture, which has the same layers.
func changed(network *nn.Network, a nn.Architecture) (*nn.Network, error) {
	was := network.Architecture()
	if a.Loss == was.Loss && a.Scaling == was.Scaling && a.Framing == was.Framing && slices.Equal(a.Classes, was.Classes) {
		return network, nil
	}
	return guess.Rebuild(network, a)
}
