// Package diagram draws a whole network, with the connections that matter most for one input.
//
// A [Network] is the layers that are drawn. A [Signal] is what passes through them, forward or backward, and
// a [Layout] is where they go in a frame. A [Picture] makes a scene of the two.
package diagram

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
)

// Input is the Layer of an [inspect.Place] that is a pixel.
const Input = -1

// Layer is the input, a pool, or a layer with weights. An activation is drawn as one with the layer before it.
type Layer struct {
	nn.Stage
	Index int // in the network's plan, or Input

	weights []float32 // each unit's, one after another
}

func (l Layer) isPool() bool { return l.Kind == nn.Pool || l.Kind == nn.AvgPool }

// Draws reports whether a stage is a [Layer] of its own.
func Draws(stage nn.Stage) bool { return stage.Products > 0 || Layer{Stage: stage}.isPool() }

// Network is the layers of a folded network that are drawn, from the input to the outputs.
type Network struct {
	Layers []Layer
	Source *nn.Network
}

// NewNetwork copies the weights of a folded network.
func NewNetwork(source *nn.Network) *Network {
	plan := source.Plan()
	n := &Network{Source: source, Layers: []Layer{{Stage: nn.Stage{Out: plan[0].In}, Index: Input}}}
	for i, stage := range plan {
		if !Draws(stage) {
			continue
		}
		layer := Layer{Stage: stage, Index: i}
		if stage.Products > 0 {
			layer.weights = inspect.Weights(source, i).Values
		}
		n.Layers = append(n.Layers, layer)
	}
	return n
}

// layerOf returns which of Layers a place is in.
func (n *Network) layerOf(at inspect.Place) int {
	return slices.IndexFunc(n.Layers, func(l Layer) bool { return l.Index == at.Layer })
}

func (n *Network) last() int { return len(n.Layers) - 1 }
