package ui

import (
	"fmt"
	"strconv"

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
	chosenIn string // the model's key and layers, once the reader has chosen one
	neuron   inspect.Neuron
	mosaics  [3]*mosaic

	off        *model // the network without a neuron
	offPlace   inspect.Place
	offFrom    string // the id of the weights that it was made from
	offNetwork *nn.Network
	err        error
}

// update works the neuron out again. It shows fallback until the reader chooses one.
func (c *NeuronView) update(fallback inspect.Place) {
	if c.chosenIn != c.where() {
		c.place = fallback
	}
	if c.offFrom != c.id {
		c.switchOn()
	} else if c.off == nil {
		c.without(c.offPlace) // as it was remembered
	}
	c.neuron = inspect.NeuronAt(c.network, c.trace, c.place)
	for i, p := range []inspect.Picture{c.neuron.Inputs, c.neuron.Weights, c.neuron.Products} {
		c.mosaics[i] = newMosaic(p, 1, 0)
	}
}

func (c *NeuronView) where() string { return c.model.key + c.network.Architecture().Layers.String() }

func (c *NeuronView) memory() memory { return memory{&c.place, &c.chosenIn, &c.offPlace, &c.offFrom} }

func (c *NeuronView) choose(at inspect.Place) {
	if at != c.place || c.chosenIn != c.where() {
		c.place, c.chosenIn = at, c.where()
		c.update(at)
	}
}

// next moves to a neighbouring unit, for those who do not point.
func (c *NeuronView) next(step int) {
	at, units := c.place, c.stage().Units
	at.Unit = (at.Unit + step + units) % units
	c.choose(at)
}

// move slides a filter across (axis 0) or down.
func (c *NeuronView) move(axis int, text string) {
	at := c.place
	*pick(axis == 0, &at.X, &at.Y), _ = strconv.Atoi(text) // it comes from a slider
	c.choose(at)
}

func (c *NeuronView) stage() nn.Stage { return c.network.Plan()[c.place.Layer] }

func (c *NeuronView) spotIn(layer int) *spot {
	return pick(layer == c.place.Layer, &spot{tile: c.place.Unit}, nil)
}

func (c *NeuronView) hidden() bool { return c.place.Layer < len(c.network.Plan())-1 }

func (c *NeuronView) unitName(at inspect.Place) string {
	plan := c.network.Plan()
	return tr(pick(plan[at.Layer].Kind == nn.Conv, "filter %d", pick[phrase](at.Layer < len(plan)-1, "neuron %d", "output %d")), at.Unit)
}

func (c *NeuronView) title() string {
	title := capital(tr("%s of %s", c.unitName(c.place), c.stage().String()))
	return pick(c.stage().Kind == nn.Conv, tr("%s, at (%d, %d)", title, c.place.X, c.place.Y), title)
}

func (c *NeuronView) arithmetic() string {
	n := c.neuron
	text := tr("z = Σ terms + bias = %s + %s = %s", number(n.Sum-n.Bias), number(n.Bias), number(n.Sum))
	if activation := c.activation(c.place.Layer); activation != "" {
		text += fmt.Sprintf("\na = %s(z) = %s", activation, number(n.Output))
	}
	return text
}

// without switches a neuron off, in a copy of the network.
func (c *NeuronView) without(at inspect.Place) {
	c.switchOn()
	off, whole := &model{}, c.model
	c.off, c.offPlace, c.offFrom = off, at, c.id
	c.offNetwork = inspect.Without(c.network, at.Layer, at.Unit)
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
	c.off, c.offFrom, c.err = nil, "", nil
}

func (c *NeuronView) comparisons() []comparison {
	rows := compare(c.model, c.off)
	if !c.blank() {
		read := func(outputs []float32) string {
			d := digit.Decode(outputs)
			return fmt.Sprint(d, " (", wholePercent(digit.Probabilities(outputs)[d]), ")")
		}
		rows = append(rows, comparison{tr("This digit"), read(c.trace.Outputs), read(c.offNetwork.PredictPixels(c.frame[:]))})
	}
	return rows
}
