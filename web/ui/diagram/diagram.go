// Package diagram is the panel that shows the whole network. It words and wires the picture of web/diagram.
package diagram

import (
	"strconv"

	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/diagram"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/ui/canvas"
	"github.com/inkling-nn/inkling/web/ui/neuron"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Diagram shows every layer, and the connections that matter most for the drawing.
type Diagram struct {
	subject *panel.Subject
	canvas  *canvas.Canvas
	neuron  *neuron.Neuron
	choice  choice

	network   *diagram.Network
	signal    *diagram.Signal  // nil until it is needed
	picture   *diagram.Picture // as it was last drawn; nil before that
	remaining float64          // the share of the signal's way that is still to be played
}

type choice struct {
	*neuron.Choice
	Backward bool   `json:"backward"`
	Target   string `json:"target"` // the name of a class; any other means the network's answer
}

// New returns the panel.
func New(deps panel.Deps) *Diagram {
	c := &Diagram{neuron: neuron.New(deps)}
	c.canvas = &canvas.Canvas{Hook: "diagram", Class: "layers", Label: c.label, Draw: c.draw, Point: c.point, Key: c.press}
	c.choice.Choice = &c.neuron.Choice
	c.neuron.OnMove, c.neuron.Remark = c.canvas.Invalidate, c.errorAt
	return c
}

// Show implements [panel.Panel]. The picture is worked out in the next frame, however many subjects come before it.
func (c *Diagram) Show(s *panel.Subject) {
	c.subject, c.signal, c.picture = s, nil, c.pictureOf(s)
	c.neuron.Show(s, inspect.Place{Layer: s.LastLayer(), Unit: s.Strongest()})
	c.canvas.Invalidate()
}

// pictureOf returns the last picture if it can still be pointed at, which takes a network with the same layers.
func (c *Diagram) pictureOf(s *panel.Subject) *diagram.Picture {
	if c.picture == nil || c.picture.Source.Architecture().Layers.String() != s.Network.Architecture().Layers.String() {
		return nil
	}
	return c.picture
}

// State implements [panel.Panel].
func (c *Diagram) State() any { return &c.choice }

func (c *Diagram) flow() diagram.Flow {
	switch {
	case c.subject.Blank():
		return diagram.Resting
	case c.choice.Backward:
		return diagram.Backward
	}
	return diagram.Forward
}

func (c *Diagram) goesBackward() bool { return c.flow() == diagram.Backward }

// currentSignal works the signal out, once for each subject and choice.
func (c *Diagram) currentSignal() *diagram.Signal {
	if c.signal != nil {
		return c.signal
	}
	s := c.subject
	if c.network == nil || c.network.Source != s.Network {
		c.network = diagram.NewNetwork(s.Network)
	}
	if c.goesBackward() {
		target := make([]float32, len(s.Trace.Outputs))
		s.Classes().Encode(target, c.target())
		c.signal = c.network.Errors(s.Trace, target)
	} else {
		c.signal = c.network.Activations(s.Trace, c.flow())
	}
	return c.signal
}

func (c *Diagram) draw(frame scene.Frame) *scene.Scene {
	signal := c.currentSignal()
	if c.remaining = max(c.remaining-frame.Elapsed/signal.Seconds(), 0); frame.Still {
		c.remaining = 0
	}
	c.picture = &diagram.Picture{Signal: signal, Legend: c.legend(signal), Pixels: c.subject.Frame[:], Remaining: c.remaining}
	c.picture.Layout = diagram.Arrange(signal.Layers, frame.Width, frame.Height, c.nameWidth())
	if at, picked := c.neuron.Place(); picked && c.remaining == 0 {
		c.picture.Chosen, c.picture.Legend.Chosen = &at, c.neuron.UnitName(at)
	}
	return c.picture.Scene()
}

func (c *Diagram) play(backward bool) {
	c.choice.Backward, c.signal, c.remaining = backward, nil, 1
	c.neuron.Forget()
	c.canvas.Invalidate()
}

func (c *Diagram) target() int {
	if label := c.subject.Classes().Index(c.choice.Target); label >= 0 {
		return label
	}
	return c.subject.Answer()
}

func (c *Diagram) setTarget(text string) {
	if label, err := strconv.Atoi(text); err == nil && label < c.subject.Classes().Len() {
		c.choice.Target = c.subject.Classes().Name(label)
		c.play(true)
	}
}

// point lights what the pointer is on. A press keeps it lit, until a press on nothing.
func (c *Diagram) point(pointer canvas.Pointer) {
	if c.picture == nil {
		return
	}
	at, found := c.picture.PlaceAt(pointer.At)
	switch {
	case pointer.Action == canvas.Down && found:
		c.neuron.Choose(at)
	case pointer.Action == canvas.Down:
		c.neuron.Forget()
	case pointer.Action == canvas.Move && found && !pointer.Pressed:
		c.neuron.Point(&at)
	default:
		c.neuron.Point(nil)
	}
}

func (c *Diagram) press(key string) bool {
	at, picked := c.neuron.Place()
	dx, dy := canvas.Arrow(key)
	switch {
	case key == "Escape" && picked:
		c.neuron.Forget()
	case dx == 0 && dy == 0 || c.picture == nil:
		return false
	case picked:
		c.neuron.Choose(c.picture.Step(at, dx, dy))
	default:
		c.neuron.Choose(at)
	}
	return true
}
