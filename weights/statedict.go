package weights

import (
	"slices"
	"strings"
	"sync"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// StateDict is what PyTorch saves of a network: the modules that have weights, and nothing of what lies between.
// They are in the order that an image passes through them, as far as their shapes and names tell.
type StateDict []*Module

// Module is the tensors of one layer.
type Module struct {
	Name    string
	Tensors map[string]Tensor // by the last part of their names, such as "bias"

	// Shape is that of its weight: [neurons, inputs] for a dense layer, [filters, channels, height, width]
	// for a convolution, and [channels] for a batchnorm.
	Shape []int
}

// Kind returns the kind of layer that has such tensors, or "" if there is none.
func (m *Module) Kind() nn.Kind {
	switch rank := len(m.Shape); {
	case rank == 1 && m.Tensors["running_mean"].Read != nil:
		return nn.BatchNorm
	case rank == 2:
		return nn.Dense
	case rank == 4 && m.Shape[2] == m.Shape[3]:
		return nn.Conv
	}
	return ""
}

// NewStateDict groups tensors by module. Their order settles which comes first among modules of one shape.
// A tensor is ignored unless its module has a weight or a running mean.
func NewStateDict(tensors []Tensor) (StateDict, error) {
	var modules []*Module
	named := map[string]*Module{}
	for _, t := range tensors {
		dot := strings.LastIndex(t.Name, ".")
		name, role := t.Name[:max(dot, 0)], t.Name[dot+1:]
		if named[name] == nil {
			named[name] = &Module{Name: name, Tensors: map[string]Tensor{}}
			modules = append(modules, named[name])
		}
		t.Read = sync.OnceValues(t.Read)
		if named[name].Tensors[role] = t; role == "weight" || role == "running_mean" {
			named[name].Shape = t.Shape
		}
	}
	modules = slices.DeleteFunc(modules, func(m *Module) bool { return len(m.Shape) == 0 })
	if most := nn.LibraryLimits.Layers; len(modules) > most {
		return nil, fault.New("layer-count", "there are %d layers, but there must be from 1 to %d", len(modules), most)
	}
	return forwardOrder(modules), nil
}

// ReadStateDict reads a safetensors file that PyTorch saved. Among modules of one shape,
// the first by name comes first, with fc2 before fc10.
func ReadStateDict(file []byte) (StateDict, error) {
	f, err := parseTensorFile(file)
	if err != nil {
		return nil, err
	}
	return NewStateDict(f.tensors())
}

// DecodeStateDict builds a network of the given architecture from a safetensors
// file that PyTorch saved, whatever its modules were called.
func DecodeStateDict(file []byte, a nn.Architecture) (*nn.Network, error) {
	d, err := ReadStateDict(file)
	if err != nil {
		return nil, err
	}
	return d.Network(a)
}

// Network builds a network of the given architecture. Each layer takes the first unused module
// that has its shape. A module without a bias gets zeros, and a batchnorm without a gain gets ones.
func (d StateDict) Network(a nn.Architecture) (*nn.Network, error) {
	network, err := nn.New(a)
	if err != nil {
		return nil, err
	}
	unused := slices.Clone(d)
	var module *Module
	for _, p := range network.Params() {
		_, role, _ := strings.Cut(p.Name, ".")
		if role == "weight" { // which is the first of its layer
			i := slices.IndexFunc(unused, func(m *Module) bool { return m.fits(p, network.Plan()[p.Layer]) })
			if i < 0 {
				return nil, fault.New("weight-missing", "layer %d (%s) needs a weight of shape %v, but the file has %s",
					p.Layer+1, a.Layers[p.Layer], p.Shape, d)
			}
			module = unused[i]
			unused = slices.Delete(unused, i, i+1)
		}
		t, present := module.Tensors[role]
		switch {
		case !present && (p.Role == nn.Bias || p.Role == nn.Gain):
			continue
		case !present:
			t.Name = module.Name + "." + role
		case p.Role == nn.Weight:
			t.Shape = p.Shape // it fits
		}
		if err := t.load(p); err != nil {
			return nil, err
		}
	}
	if len(unused) > 0 {
		return nil, fault.New("weights-unused", "these layers leave some of the file's weights unused: %s", unused)
	}
	return network, nil
}

// fits reports whether the module has a layer's weight. A filter that covers its whole input is a dense neuron.
func (m *Module) fits(p *nn.Param, stage nn.Stage) bool {
	asFilters := []int{stage.Units, stage.In.Channels, stage.In.Height, stage.In.Width}
	return slices.Equal(m.Shape, p.Shape) || stage.Kind == nn.Dense && slices.Equal(m.Shape, asFilters)
}

// String lists the first few weights, with their shapes.
func (d StateDict) String() string { return listWeights(d.weights()) }

// AskForLayers returns an error that wraps [ErrNoLayers] and lists the weights.
func (d StateDict) AskForLayers() error { return askForLayers(d.weights()) }

func (d StateDict) weights() (all []Tensor) {
	for _, m := range d {
		all = append(all, m.Tensors["weight"])
	}
	return all
}
