package neuron

import (
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/diagram"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/words"
)

// worked returns the arithmetic of the neuron that is shown. A pixel or a pool has only inputs and an output.
func (c *Neuron) worked() *inspect.Neuron {
	if c.neuron != nil {
		return c.neuron
	}
	s, at, stage := c.subject, c.place(), c.stage()
	var n inspect.Neuron
	cell := (at.Y*stage.Out.Width+at.X)*stage.Out.Channels + at.Unit
	switch {
	case panel.HasWeights(stage):
		n = inspect.NeuronAt(s.Network, s.Trace, at)
	case at.Layer == diagram.Input:
		n.Inputs, n.Output = inspect.PictureOf(stage.Out, s.Trace.Values[0]), s.Trace.Values[0][cell]
	default:
		n.Inputs = inspect.Window(stage, inspect.PictureOf(stage.In, s.Trace.Values[at.Layer]), at)
		n.Output = s.Trace.Values[at.Layer+1][cell]
	}
	c.neuron = &n
	return c.neuron
}

func (c *Neuron) workingNames() []string {
	return []string{tr("inputs"), tr("× weights"), tr("= terms")}
}

func (c *Neuron) workingLabel() string { return strings.Join(c.workingNames(), " ") }

// UnitName returns "filter 3" or "output 7".
func (c *Neuron) UnitName(at inspect.Place) string {
	switch stage := c.stageOf(at); {
	case stage.Kind == nn.Conv:
		return tr("filter %d", at.Unit)
	case stage.Kind != nn.Dense:
		return tr("map %d", at.Unit)
	case at.Layer == c.subject.LastLayer() && c.subject.Classes() != class.Digits:
		return tr("output %d (%s)", at.Unit, panel.Brief(c.subject.Classes().Name(at.Unit)))
	case at.Layer == c.subject.LastLayer():
		return tr("output %d", at.Unit)
	default:
		return tr("neuron %d", at.Unit)
	}
}

// Title names the neuron.
func (c *Neuron) Title() string {
	at := c.place()
	if at.Layer == diagram.Input {
		return tr("The pixel at (%d, %d)", at.X, at.Y)
	}
	title := words.Capital(tr("%s of %s", c.UnitName(at), c.stage().String()))
	if c.isInMap() {
		return tr("%s, at (%d, %d)", title, at.X, at.Y)
	}
	return title
}

// Arithmetic returns the equations that lead to the neuron's output.
func (c *Neuron) Arithmetic() []string {
	n, at := c.worked(), c.place()
	output := words.Figures(n.Output)
	switch c.stage().Kind {
	case "":
		return []string{"x = " + output}
	case nn.Pool:
		return []string{tr("the largest of its inputs = %s", output)}
	case nn.AvgPool:
		return []string{tr("the mean of its inputs = %s", output)}
	}
	sum := tr("z = Σ terms + bias = %s + %s = %s", words.Figures(n.Sum-n.Bias), words.Figures(n.Bias), words.Figures(n.Sum))
	if activation := c.subject.Activation(at.Layer); activation != "" {
		return []string{sum, "a = " + activation + "(z) = " + output}
	}
	return []string{sum}
}

func (c *Neuron) equations() []string {
	if c.Remark == nil {
		return c.Arithmetic()
	}
	return append(c.Arithmetic(), c.Remark(c.place()))
}

// caveat explains why an output is not the percentage that its class is given.
func (c *Neuron) caveat() string {
	s, at := c.subject, c.place()
	switch {
	case at.Layer != s.LastLayer():
		return ""
	case s.Blank():
		return tr("The pad is blank, so this is no answer.")
	case s.SpellsBits():
		return tr("The outputs spell a digit in binary. Its percentage tells how near they are to its code.")
	case s.Share(at.Unit) == "":
		return ""
	}
	return tr("Sigmoid outputs need not add up to 1, so a percentage is a share of their sum: %s ≈ %s.",
		s.Share(at.Unit), words.WholePercent(s.Classes().Probabilities(s.Trace.Outputs)[at.Unit]))
}

func (c *Neuron) isScored() bool {
	_, ok := c.deps.TestImages(c.subject.Model)
	return ok
}

func (c *Neuron) ablationCaption() string {
	if !c.isScored() {
		return tr("The answer, without %s", c.UnitName(c.Choice.Off))
	}
	return tr("Accuracy on the test images, without %s", c.UnitName(c.Choice.Off))
}
