package ui

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/inspect"
)

// Backprop goes through one step of learning on the current digit.
type Backprop struct {
	*subject
	label int // what the digit really is; -1 for what the network says
	stage int
	step  inspect.Step
	lines []workedLine
	works latest
}

// workedLine is a line of working, with a picture if the numbers are many.
type workedLine struct {
	name, text string
	mosaic     *mosaic
}

var stages = []struct{ name, idea, equation phrase }{
	{"Forward", "Each layer weighs its inputs, adds a bias, and bends the result.", "z = w·x + b,  a = f(z)"},
	{"Cost", "One number says how far the outputs a are from the target t.", ""},
	{"Backward", "δ is how the cost changes with each z. The chain rule carries it back, from the last layer to the first.", "δ = (wᵀ·δ of the next layer) ⊙ f′(z)"},
	{"Gradient", "A weight’s gradient is its input times its neuron’s δ. Nudging the weight gives the same slope, but needs two passes for every weight.", "∂C/∂w = x·δ"},
	{"Update", "Every weight takes a small step against its gradient, here on a copy of the network.", "w ← w − η·∂C/∂w"},
}

var costs = map[nn.Loss]string{
	nn.CrossEntropy: "C = −Σ t·ln a", nn.BinaryCrossEntropy: "C = −Σ [t·ln a + (1 − t)·ln(1 − a)]", nn.Quadratic: "C = ½·Σ (a − t)²",
}

func (c *Backprop) memory() memory { return memory{&c.label, &c.stage} }

func (c *Backprop) target() int { return pick(c.label >= 0, c.label, digit.Decode(c.trace.Outputs)) }

func (c *Backprop) setLabel(text string) {
	c.label, _ = strconv.Atoi(text)
	c.update()
}

func (c *Backprop) update() {
	c.works.request(c.shared, func() {
		breathe()
		c.step = inspect.OneStep(c.network, c.frame[:], c.target())
		c.show(c.stage)
	})
}

func (c *Backprop) equation() string {
	return pick(c.stage == 1, costs[c.network.Architecture().Loss], tr(stages[c.stage].equation))
}

func (c *Backprop) show(stage int) {
	if c.stage, c.lines = stage, nil; len(c.step.Values) != len(c.network.Plan())+1 {
		return // the step for this network is on its way
	}
	s, plan := c.step, c.network.Plan()
	say := func(name, text string) { c.lines = append(c.lines, workedLine{name: name, text: text}) }
	switch stage {
	case 0:
		for i, layer := range plan {
			if layer.Products > 0 {
				c.draw(tr("%s of %s", "z", layer.String()), layer.Out, s.Values[i+1])
				c.draw(tr("%s of %s", "a", c.layerName(i)), layer.Out, inspect.Activations(plan, s.Trace, i))
			}
		}
	case 1:
		say("a", numbers(s.Outputs))
		say("t", numbers(s.Target))
		say("C", number(s.Cost))
	case 2:
		say(tr("the last δ"), pick(c.network.Architecture().Loss == nn.Quadratic, "(a − t)·a·(1 − a)", "a − t"))
		for i := len(plan) - 1; i >= 0; i-- {
			if plan[i].Products > 0 {
				c.draw(tr("%s of %s", "δ", plan[i].String()), plan[i].Out, s.Gradients[i+1])
			}
		}
	case 3:
		say(tr("the weight"), tr("from input %d to output %d, the steepest in the last layer", s.Input, s.Unit))
		say("x·δ", number(s.Signal)+" × "+number(last(s.Gradients)[s.Unit])+" = "+number(s.Gradient))
		say(tr("by nudging"), tr("(C(w + h) − C(w − h)) / 2h = %s, with h = %g", number(s.Estimate), s.Nudge))
	default:
		say(tr("that weight"), fmt.Sprintf("%s − %g × %s = %.6g", number(s.Weight), s.Rate, number(s.Gradient), float64(s.Weight)-s.Rate*float64(s.Gradient)))
		say("C", tr("%s before, and %s after", number(s.Cost), number(s.CostAfter)))
	}
}

func (c *Backprop) draw(name string, shape nn.Shape, values []float32) {
	line := workedLine{name, numbers(values), newMosaic(inspect.PictureOf(shape, values), 12, 0)}
	if len(values) > digit.Count {
		line.text = tr("%s numbers, the largest ±%s", count(len(values)), number(largest(values)))
	}
	c.lines = append(c.lines, line)
}

func numbers(values []float32) string {
	words := make([]string, min(len(values), digit.Count))
	for i := range words {
		words[i] = number(values[i])
	}
	return strings.Join(words, "  ")
}
