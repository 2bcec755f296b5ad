package ui

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/engine"
)

// NeuronView shows one neuron's inputs, weights and sum, and what the network
// would be without it.
type NeuronView struct {
	*subject
	place    inspect.Place
	chosenIn *model // nil until the reader has chosen one
	neuron   inspect.Neuron
	mosaics  [3]*mosaic

	off        *model // the network without a neuron
	offName    string
	offFrom    string // the id of the weights that it was made from
	offNetwork *nn.Network
	err        error
}

// update works the neuron out again. It shows fallback until the reader chooses one.
func (c *NeuronView) update(fallback inspect.Place) {
	if c.chosenIn != c.model {
		c.place = fallback
	}
	if c.off != nil && c.offFrom != c.id {
		c.switchOn()
	}
	c.neuron = inspect.NeuronAt(c.network, c.trace, c.place)
	for i, p := range []inspect.Picture{c.neuron.Inputs, c.neuron.Weights, c.neuron.Products} {
		c.mosaics[i] = newMosaic(p, 1, 0)
	}
}

func (c *NeuronView) choose(at inspect.Place) {
	if at != c.place || c.chosenIn != c.model {
		c.place, c.chosenIn = at, c.model
		c.update(at)
	}
}

// next moves to a neighbouring unit, for those who do not point.
func (c *NeuronView) next(step int) {
	at, units := c.place, c.stage().Units
	at.Unit = (at.Unit + step + units) % units
	c.choose(at)
}

func (c *NeuronView) stage() nn.Stage { return c.network.Plan()[c.place.Layer] }

func (c *NeuronView) spotIn(layer int) *spot {
	return pick(layer == c.place.Layer, &spot{tile: c.place.Unit}, nil)
}

func (c *NeuronView) hidden() bool { return c.place.Layer < len(c.network.Plan())-1 }

func (c *NeuronView) unitName() string {
	return fmt.Sprint(pick(c.stage().Kind == nn.Conv, "filter ", pick(c.hidden(), "neuron ", "output ")), c.place.Unit)
}

func (c *NeuronView) title() string {
	return capital(c.unitName()) + " of " + c.stage().String() + pick(c.stage().Kind == nn.Conv, fmt.Sprintf(", at (%d, %d)", c.place.X, c.place.Y), "")
}

func (c *NeuronView) arithmetic() string {
	n := c.neuron
	text := fmt.Sprintf("z = Σ terms + bias = %s + %s = %s", number(n.Sum-n.Bias), number(n.Bias), number(n.Sum))
	if activation := c.activation(c.place.Layer); activation != "" {
		text += fmt.Sprintf("\na = %s(z) = %s", activation, number(n.Output))
	}
	return text
}

func (c *NeuronView) switchOff() {
	c.switchOn()
	off, whole := &model{}, c.model
	c.off, c.offName, c.offFrom = off, c.unitName(), c.id
	c.offNetwork = inspect.Without(c.network, c.place.Layer, c.place.Unit)
	c.background(func() {
		if off.info, c.err = engine.Keep(c.hub, c.offNetwork); c.err == nil {
			c.test(whole)
			c.test(off)
		}
	})
}

func (c *NeuronView) switchOn() {
	if c.off != nil {
		c.drop(c.off)
	}
	c.off, c.err = nil, nil
}

func (c *NeuronView) comparisons() []comparison {
	rows := compare(c.model, c.off)
	if !c.blank() {
		read := func(outputs []float32) string {
			d := digit.Decode(outputs)
			return fmt.Sprint(d, " (", wholePercent(digit.Probabilities(outputs)[d]), ")")
		}
		rows = append(rows, comparison{"This digit", read(c.trace.Outputs), read(c.offNetwork.PredictPixels(c.frame[:]))})
	}
	return rows
}
