package inside

import (
	"fmt"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/words"
)

// working is one step of learning on a subject, to be written out a stage at a time.
type working struct {
	subject *panel.Subject
	step    inspect.Step
}

type learningStage struct {
	name, idea words.Phrase
	equation   words.Phrase // empty for that of the network's cost
	lines      func(*working) []workedLine
}

func learningStages() []learningStage {
	return []learningStage{{
		name:     "Forward",
		idea:     "Each layer weighs its inputs, adds a bias, and bends the result.",
		equation: "z = w·x + b,  a = f(z)",
		lines:    (*working).forward,
	}, {
		name:  "Cost",
		idea:  "One number says how far the outputs a are from the target t.",
		lines: (*working).cost,
	}, {
		name:     "Backward",
		idea:     "δ is how the cost changes with each z. The chain rule carries it back, from the last layer to the first.",
		equation: "δ = (wᵀ·δ of the next layer) ⊙ f′(z)",
		lines:    (*working).backward,
	}, {
		name: "Gradient",
		idea: "A weight’s gradient is its input times its neuron’s δ. " +
			"Nudging the weight gives the same slope, but needs two passes for every weight.",
		equation: "∂C/∂w = x·δ",
		lines:    (*working).gradient,
	}, {
		name:     "Update",
		idea:     "Every weight takes a small step against its gradient, here on a copy of the network.",
		equation: "w ← w − η·∂C/∂w",
		lines:    (*working).update,
	}}
}

func costEquation(loss nn.Loss) string {
	switch loss {
	case nn.CrossEntropy:
		return "C = −Σ t·ln a"
	case nn.BinaryCrossEntropy:
		return "C = −Σ [t·ln a + (1 − t)·ln(1 − a)]"
	default:
		return "C = ½·Σ (a − t)²"
	}
}

func (w *working) forward() (lines []workedLine) {
	plan := w.subject.Network.Plan()
	for i, layer := range plan {
		if panel.HasWeights(layer) {
			z, a := w.step.Values[i+1], inspect.Activations(plan, w.step.Trace, i)
			lines = append(lines,
				layerLine(tr("%s of %s", "z", layer.String()), layer.Out, z),
				layerLine(tr("%s of %s", "a", w.subject.LayerName(i)), layer.Out, a))
		}
	}
	return lines
}

func (w *working) cost() []workedLine {
	if s := w.step; len(s.Outputs) > digit.Count { // too many to list
		label, shape := slices.Index(s.Target, 1), w.subject.Stage(w.subject.LastLayer()).Out
		name := words.AClass(panel.Brief(w.subject.Classes().Name(label)))
		return []workedLine{
			layerLine("a", shape, s.Outputs),
			layerLine("t", shape, s.Target),
			{name: tr("%s of %s", "a", name), text: words.Figures(s.Outputs[label])},
			{name: "C", text: words.Figures(s.Cost)},
		}
	}
	return []workedLine{
		{name: "a", text: numbers(w.step.Outputs)},
		{name: "t", text: numbers(w.step.Target)},
		{name: "C", text: words.Figures(w.step.Cost)},
	}
}

func (w *working) backward() []workedLine {
	lastDelta := "a − t"
	if w.subject.Loss() == nn.Quadratic {
		lastDelta = "(a − t)·a·(1 − a)"
	}
	plan, full := w.subject.Network.Plan(), float32(0)
	for i, layer := range plan {
		if panel.HasWeights(layer) {
			full = max(full, largest(w.step.Gradients[i+1]))
		}
	}
	lines := []workedLine{
		{name: tr("the last δ"), text: lastDelta},
		{name: tr("colours"), text: tr("one scale for every layer, up to ±%s", words.Figures(full))},
	}
	for i, layer := range slices.Backward(plan) {
		if panel.HasWeights(layer) {
			delta := w.step.Gradients[i+1]
			line := scaledLine(tr("%s of %s", "δ", layer.String()), layer.Out, delta, full)
			line.size = "‖δ‖ = " + words.Figures(inspect.Length(delta))
			lines = append(lines, line)
		}
	}
	return lines
}

func (w *working) gradient() []workedLine {
	s := w.step
	delta := s.Gradients[len(s.Gradients)-1][s.Unit]
	nudged := tr("(C(w + h) − C(w − h)) / 2h = %s, with h = %g", words.Figures(s.Estimate), s.Nudge)
	return []workedLine{
		{name: tr("the weight"), text: tr("from input %d to output %d, the steepest in the last layer", s.Input, s.Unit)},
		{name: "x·δ", text: words.Figures(s.Signal) + " × " + factor(delta) + " = " + words.Figures(s.Gradient)},
		{name: tr("by nudging"), text: nudged},
	}
}

func (w *working) update() []workedLine {
	s := w.step
	change := -s.Rate * float64(s.Gradient)
	product := fmt.Sprintf("−%s × %s = %s", words.Figures(s.Rate), factor(s.Gradient), words.Figures(change))
	return []workedLine{
		{name: "−η·∂C/∂w", text: product},
		{name: tr("that weight"), text: beforeAndAfter(float64(s.Weight), float64(s.Weight)+change)},
		{name: "C", text: beforeAndAfter(s.Cost, s.CostAfter)},
	}
}
