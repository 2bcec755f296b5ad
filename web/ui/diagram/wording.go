package diagram

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/diagram"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/words"
)

func (c *Diagram) nameWidth() int { return sketch.Widest(c.subject.Classes()) }

func (c *Diagram) legend(signal *diagram.Signal) diagram.Legend {
	s := c.subject
	legend := diagram.Legend{Marked: -1, Answer: diagram.Caption{Name: "?"}}
	for i := range signal.Layers {
		legend.Layers = append(legend.Layers, c.caption(signal, i))
	}
	names := s.Classes().List()
	for unit, value := range s.Trace.Outputs {
		output := diagram.Caption{Name: names[unit], Detail: c.outputValue(value)}
		if s.SpellsBits() {
			output.Name = strconv.Itoa(1 << unit)
		}
		legend.Outputs = append(legend.Outputs, output)
	}
	if s.Blank() {
		return legend
	}
	label := s.Answer()
	legend.Answer.Detail = words.WholePercent(s.Classes().Probabilities(s.Trace.Outputs)[label])
	if c.goesBackward() {
		label, legend.Answer.Detail = c.target(), tr("target")
	} else {
		legend.Note = s.Share(label)
	}
	if !s.SpellsBits() {
		legend.Marked = label
	}
	legend.Answer.Name, legend.AnswerWidth = names[label], sketch.Width(names[label])
	return legend
}

func (c *Diagram) outputValue(value float32) string {
	switch {
	case c.subject.Blank():
		return ""
	case c.subject.Loss() != nn.CrossEntropy:
		return words.Number("%.2f", value)
	}
	return words.WholePercent(value)
}

func (c *Diagram) caption(signal *diagram.Signal, i int) diagram.Caption {
	layer := signal.Layers[i]
	size := fmt.Sprintf("%d×%d", layer.Out.Width, layer.Out.Height)
	switch {
	case layer.Index == diagram.Input:
		return diagram.Caption{Name: tr("input"), Detail: size}
	case c.goesBackward():
		return diagram.Caption{Name: layer.String(), Detail: words.Number("‖δ‖ %.2g", signal.Length(i))}
	case layer.Kind == nn.Dense:
		return diagram.Caption{Name: layer.String(), Detail: c.subject.Activation(layer.Index)}
	}
	return diagram.Caption{Name: layer.String(), Detail: size}
}

// errorAt returns a neuron's error, while the signal goes backward.
func (c *Diagram) errorAt(at inspect.Place) string {
	if !c.goesBackward() || at.Layer == diagram.Input {
		return ""
	}
	return "δ = " + words.Figures(c.currentSignal().At(at))
}

// key says what the lines and the colours mean.
func (c *Diagram) key() string {
	switch c.flow() {
	case diagram.Resting:
		return tr("Draw something to send a signal through. Until then, the lines are the largest weights.")
	case diagram.Backward:
		return tr("The error δ, on one scale for all layers: blue is too high, and orange too low.")
	}
	return tr("Lines are the largest terms w·x: blue for, orange against. Point at anything.")
}

// label is the picture in words.
func (c *Diagram) label() string {
	s := c.subject
	var layers []string
	for i, stage := range s.Network.Plan() {
		if !diagram.Draws(stage) {
			continue
		}
		name := s.LayerName(i)
		if c.goesBackward() {
			name += " (" + c.caption(c.currentSignal(), len(layers)+1).Detail + ")"
		}
		layers = append(layers, name)
	}
	label := tr("The network’s layers: %s. Arrow keys move among its neurons.", strings.Join(layers, "; "))
	if s.Blank() {
		return label
	}
	return label + " " + tr("Its answer is %s.", panel.Brief(s.Classes().Name(s.Answer())))
}

// readout is the one line under the diagram on Draw.
func (c *Diagram) readout() string {
	if _, picked := c.neuron.Place(); !picked {
		return c.key()
	}
	equations := c.neuron.Arithmetic()
	return tr("%s: %s", c.neuron.Title(), equations[len(equations)-1])
}

// targets returns the classes to choose from, which are none while the choice is hidden.
func (c *Diagram) targets() []string {
	if !c.goesBackward() {
		return nil
	}
	return c.subject.Classes().List()
}
