package inside

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/ui/neuron"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

// Weights shows the weights of each neuron in the first layer that has any.
type Weights struct {
	inApp  bool
	neuron *neuron.Neuron

	network *nn.Network // whose weights are in the mosaic
	layer   int
	mosaic  *widget.Mosaic
}

func newWeights(deps panel.Deps, inApp bool) *Weights {
	return &Weights{inApp: inApp, neuron: neuron.New(deps)}
}

// Show implements [panel.Panel].
func (c *Weights) Show(s *panel.Subject) {
	if c.network != s.Network {
		c.network, c.layer = s.Network, slices.IndexFunc(s.Network.Plan(), panel.HasWeights)
		weights := inspect.Weights(s.Network, c.layer)
		c.mosaic = widget.NewMosaic(weights, 2, 0.6*widget.Largest(weights.Values))
	}
	c.neuron.Show(s, s.FirstNeuron(c.layer))
}

// State implements [panel.Panel].
func (c *Weights) State() any { return &c.neuron.Choice }

func (c *Weights) legend() string {
	legend := tr("What each neuron of the first layer looks for: " +
		"ink where it is blue excites it, and ink where it is orange holds it back.")
	if c.inApp {
		legend += " " + tr("Start a run in Train and come back, to watch them sharpen.")
	}
	return legend
}

func (c *Weights) chosen() *widget.Spot {
	at, _ := c.neuron.Place()
	return &widget.Spot{Tile: at.Unit}
}

func (c *Weights) pick(spot widget.Spot) {
	at, _ := c.neuron.Place()
	at.Unit = spot.Tile
	c.neuron.Choose(at)
}
