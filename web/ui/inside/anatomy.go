package inside

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

// Anatomy draws every layer with its activations.
type Anatomy struct {
	subject *panel.Subject
	layers  []drawnLayer
	neuron  *Neuron
}

type drawnLayer struct {
	index       int // in the network's plan, or inputLayer
	name, shape string
	mosaic      *widget.Mosaic
	hasNeurons  bool
}

const inputLayer = -1

// Show implements [panel.Panel].
func (c *Anatomy) Show(s *panel.Subject) {
	c.subject, c.layers = s, drawLayers(s)
	c.neuron.show(s, inspect.Place{Layer: s.LastLayer(), Unit: s.Strongest()})
}

// State implements [panel.Panel].
func (c *Anatomy) State() any { return &c.neuron.choice }

// drawLayers draws the input and each layer. An activation is drawn as one with the weights before it.
func drawLayers(s *panel.Subject) []drawnLayer {
	input := widget.NewMosaic(inspect.PictureOf(digit.Shape, s.Trace.Values[0]), 1, 0)
	layers := []drawnLayer{{index: inputLayer, name: tr("input"), shape: "28×28", mosaic: input}}
	plan := s.Network.Plan()
	for i := range plan {
		if i == 0 || !panel.HasWeights(plan[i-1]) || inspect.Activation(plan, i-1) == "" {
			layers = append(layers, drawLayer(s, i))
		}
	}
	return layers
}

func drawLayer(s *panel.Subject, i int) drawnLayer {
	stage, values := s.Stage(i), s.Trace.Values[i+1]
	layer := drawnLayer{index: i, name: stage.String(), hasNeurons: panel.HasWeights(stage)}
	if layer.hasNeurons {
		layer.name, values = s.LayerName(i), inspect.Activations(s.Network.Plan(), s.Trace, i)
	}
	full := widget.Largest(values)
	if stage.Kind != nn.Dense {
		layer.shape = stage.Out.String()
		full *= 0.6 // a feature map has few peaks
	}
	layer.mosaic = widget.NewMosaic(inspect.PictureOf(stage.Out, values), 6, full)
	return layer
}

func (l drawnLayer) hook() string { return fmt.Sprint("layer-", l.index) }

func (l drawnLayer) class() string {
	if l.index == inputLayer {
		return "first"
	}
	return ""
}

func (c *Anatomy) legend() string {
	const how = "The stronger the blue, the more active. Point at a neuron, or tap it, to see its arithmetic."
	return c.subject.Say("Each layer’s output for this digit, from the pixels down to the answer. "+how,
		"Each layer’s output for this drawing, from the pixels down to the answer. "+how)
}

// names returns what to write under a layer's neurons: their classes, if they are few enough to be in one row.
func (c *Anatomy) names(l drawnLayer) []string {
	classes := c.subject.Classes()
	if l.index != c.subject.LastLayer() || len(c.subject.Trace.Outputs) != classes.Len() || sketch.Many(classes) {
		return nil
	}
	return classes.List()
}

func (c *Anatomy) namesClass() string {
	if sketch.Short(c.subject.Classes()) {
		return "under"
	}
	return "under turned"
}

// picker returns what to do when a layer is pointed at, or nil.
func (c *Anatomy) picker(l drawnLayer) func(widget.Spot) {
	if !l.hasNeurons {
		return nil
	}
	return func(at widget.Spot) { c.neuron.choose(inspect.Place{Layer: l.index, Unit: at.Tile, X: at.X, Y: at.Y}) }
}

// enter chooses a neuron of a layer, for those who do not point.
func (c *Anatomy) enter(l drawnLayer) { c.neuron.choose(c.subject.FirstNeuron(l.index)) }
