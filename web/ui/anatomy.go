package ui

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/inspect"
)

// Anatomy draws every layer with its activations.
type Anatomy struct {
	*subject
	layers []drawnLayer
	neuron *NeuronView
}

type drawnLayer struct {
	index       int // -1 for the input
	name, shape string
	mosaic      *mosaic
}

func (c *Anatomy) update() {
	plan := c.network.Plan()
	c.layers = []drawnLayer{{-1, tr("input"), "28×28", newMosaic(inspect.PictureOf(digit.Shape, c.trace.Values[0]), 1, 0)}}
	for i, stage := range plan {
		if i > 0 && inspect.Activation(plan, i-1) != "" && plan[i-1].Products > 0 {
			continue // it is drawn with the layer before
		}
		values := pick(stage.Products > 0, inspect.Activations(plan, c.trace, i), c.trace.Values[i+1])
		name := pick(stage.Products > 0, c.layerName(i), stage.String())
		strongest := pick(stage.Kind == nn.Dense, float32(1), 0.6) * largest(values) // a feature map has few peaks
		c.layers = append(c.layers, drawnLayer{i, name, pick(stage.Kind == nn.Dense, "", stage.Out.String()), newMosaic(inspect.PictureOf(stage.Out, values), 6, strongest)})
	}
	c.neuron.update(inspect.Place{Layer: len(plan) - 1, Unit: slices.Index(c.trace.Outputs, slices.Max(c.trace.Outputs))})
}

func (c *Anatomy) memory() memory { return c.neuron.memory() }

// picker returns what to do when a layer is pointed at.
func (c *Anatomy) picker(layer int) func(spot) {
	if layer < 0 || c.network.Plan()[layer].Products == 0 {
		return nil
	}
	return func(s spot) { c.neuron.choose(inspect.Place{Layer: layer, Unit: s.tile, X: s.x, Y: s.y}) }
}

// pickLayer chooses a layer's first neuron, for those who do not point.
func (c *Anatomy) pickLayer(layer int) {
	out := c.network.Plan()[layer].Out
	c.picker(layer)(spot{x: out.Width / 2, y: out.Height / 2})
}

// WeightsView shows the weights of each neuron in the first layer that has any.
type WeightsView struct {
	*subject
	layer  int
	shown  string // the id of the weights in mosaic
	mosaic *mosaic
	neuron *NeuronView
}

func (c *WeightsView) update() {
	if c.shown != c.id {
		c.shown, c.layer = c.id, slices.IndexFunc(c.network.Plan(), func(s nn.Stage) bool { return s.Products > 0 })
		weights := inspect.Weights(c.network, c.layer)
		c.mosaic = newMosaic(weights, 2, 0.6*largest(weights.Values))
	}
	out := c.network.Plan()[c.layer].Out
	c.neuron.update(inspect.Place{Layer: c.layer, X: out.Width / 2, Y: out.Height / 2})
}

func (c *WeightsView) memory() memory { return c.neuron.memory() }

func (c *WeightsView) pick(s spot) {
	at := c.neuron.place
	c.neuron.choose(inspect.Place{Layer: c.layer, Unit: s.tile, X: at.X, Y: at.Y})
}

// EvidenceView shows which pixels speak for and against each digit.
type EvidenceView struct {
	*subject
	maps  [digit.Count]*mosaic
	works latest
}

func (c *EvidenceView) memory() memory { return nil }

// update lets the page breathe between digits, each of which is a backward pass.
func (c *EvidenceView) update() {
	c.works.request(c.shared, func() {
		network, trace, frame := c.network, c.trace, c.frame
		var maps [digit.Count]*mosaic
		for d := range maps {
			breathe()
			evidence := inspect.Evidence(network, trace, frame[:], d)
			maps[d] = newMosaic(inspect.Picture{Shape: digit.Shape, Values: evidence}, 1, 0.7*largest(evidence))
		}
		c.maps = maps
	})
}
