package inside

import (
	"fmt"
	"strconv"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Neuron shows one neuron's inputs, weights and sum, and what the network would be without it.
type Neuron struct {
	deps    panel.Deps
	subject *panel.Subject
	choice  neuronChoice

	neuron   inspect.Neuron
	pictures []neuronPicture
	ablation *ablation // nil while every neuron is on
}

type neuronChoice struct {
	Place    inspect.Place `json:"place"`
	ChosenIn string        `json:"chosenIn"` // the network in which the user chose it: see [Neuron.where]

	Off   inspect.Place `json:"off"`
	OffIn string        `json:"offIn"` // the id of the weights in which that is switched off, or empty
}

type neuronPicture struct {
	name   words.Phrase
	mosaic *widget.Mosaic
}

// show shows the chosen neuron, or fallback until the user has chosen one in this network.
func (c *Neuron) show(s *panel.Subject, fallback inspect.Place) {
	c.subject = s
	if c.choice.ChosenIn != c.where() {
		c.choice.Place, c.choice.ChosenIn = fallback, ""
	}
	if c.choice.OffIn != s.Weights.ID {
		c.switchOn()
	} else if c.ablation == nil { // the choice has been restored
		c.switchOff(c.choice.Off)
	}
	c.workOut()
}

// where identifies a network in a way that lasts through its training.
func (c *Neuron) where() string {
	return c.subject.Model.Key + " " + c.subject.Network.Architecture().Layers.String()
}

func (c *Neuron) workOut() {
	c.neuron = inspect.NeuronAt(c.subject.Network, c.subject.Trace, c.choice.Place)
	c.pictures = []neuronPicture{
		{"inputs", widget.NewMosaic(c.neuron.Inputs, 1, 0)},
		{"× weights", widget.NewMosaic(c.neuron.Weights, 1, 0)},
		{"= terms", widget.NewMosaic(c.neuron.Products, 1, 0)},
	}
}

func (c *Neuron) choose(at inspect.Place) {
	moved := at != c.choice.Place
	c.choice.Place, c.choice.ChosenIn = at, c.where()
	if moved {
		c.workOut()
	}
}

// step moves to a neighbouring unit, for those who do not point.
func (c *Neuron) step(by int) {
	at, units := c.choice.Place, c.stage().Units
	at.Unit = (at.Unit + by + units) % units
	c.choose(at)
}

func (c *Neuron) setColumn(text string) {
	at := c.choice.Place
	at.X, _ = strconv.Atoi(text) // it comes from a slider
	c.choose(at)
}

func (c *Neuron) setRow(text string) {
	at := c.choice.Place
	at.Y, _ = strconv.Atoi(text)
	c.choose(at)
}

func (c *Neuron) switchOff(at inspect.Place) {
	c.switchOn()
	c.choice.Off, c.choice.OffIn = at, c.subject.Weights.ID
	c.ablation = ablate(c.deps, c.subject, at)
}

func (c *Neuron) switchOn() {
	if c.ablation != nil {
		c.ablation.end()
	}
	c.ablation, c.choice.OffIn = nil, ""
}

func (c *Neuron) retry() {
	c.deps.Library.RetryScores()
	c.switchOff(c.choice.Off)
}

func (c *Neuron) stage() nn.Stage  { return c.subject.Stage(c.choice.Place.Layer) }
func (c *Neuron) isFilter() bool   { return c.stage().Kind == nn.Conv }
func (c *Neuron) isOutput() bool   { return c.choice.Place.Layer == c.subject.LastLayer() }
func (c *Neuron) isTraining() bool { return c.subject.Model.Training }

// spotIn returns the neuron's tile, or nil if it is in another layer.
func (c *Neuron) spotIn(layer int) *widget.Spot {
	if layer != c.choice.Place.Layer {
		return nil
	}
	return &widget.Spot{Tile: c.choice.Place.Unit}
}

func (c *Neuron) unitName(at inspect.Place) string {
	switch {
	case c.subject.Stage(at.Layer).Kind == nn.Conv:
		return tr("filter %d", at.Unit)
	case at.Layer == c.subject.LastLayer() && c.subject.Classes() != class.Digits:
		return tr("output %d (%s)", at.Unit, panel.Brief(c.subject.Classes().Name(at.Unit)))
	case at.Layer == c.subject.LastLayer():
		return tr("output %d", at.Unit)
	default:
		return tr("neuron %d", at.Unit)
	}
}

func (c *Neuron) title() string {
	at := c.choice.Place
	title := words.Capital(tr("%s of %s", c.unitName(at), c.stage().String()))
	if c.isFilter() {
		return tr("%s, at (%d, %d)", title, at.X, at.Y)
	}
	return title
}

func (c *Neuron) arithmetic() string {
	n := c.neuron
	text := tr("z = Σ terms + bias = %s + %s = %s", words.Figures(n.Sum-n.Bias), words.Figures(n.Bias), words.Figures(n.Sum))
	if activation := c.subject.Activation(c.choice.Place.Layer); activation != "" {
		text += fmt.Sprintf("\na = %s(z) = %s", activation, words.Figures(n.Output))
	}
	return text
}

func (c *Neuron) isScored() bool {
	_, ok := c.deps.TestImages(c.subject.Model)
	return ok
}

func (c *Neuron) ablationCaption() string {
	if !c.isScored() {
		return tr("The answer, without %s", c.unitName(c.choice.Off))
	}
	return tr("Accuracy on the test images, without %s", c.unitName(c.choice.Off))
}
