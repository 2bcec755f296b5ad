package inside

import (
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/pad/size"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Framing lets the steps of framing be left out, to show why a raw drawing fails.
type Framing struct {
	subject *panel.Subject
	steps   ink.Framing
	seen    *widget.Bitmap // nil if nothing is drawn
	read    ink.Digit
}

type framingSwitch struct {
	hook          string
	label, effect words.Phrase
	on            *bool
}

// Show implements [panel.Panel].
func (c *Framing) Show(s *panel.Subject) {
	c.subject, c.seen = s, nil
	if len(s.Strokes) > 0 {
		frame := c.steps.Apply(s.Strokes, ink.Box{Right: size.Width, Bottom: size.Height}, size.Brush, s.Weights.Framing)
		if c.steps == (ink.Framing{Crop: true, Scale: true, Centre: true}) {
			frame = &s.Frame // which can differ where the reader has cut two digits apart
		}
		c.seen, c.read = widget.DigitBitmap(frame[:]), ink.ReadFrame(s.Network, frame).Digits[0]
	}
}

// State implements [panel.Panel].
func (c *Framing) State() any { return &c.steps }

func (c *Framing) switches() []framingSwitch {
	switches := []framingSwitch{
		{"crop", "Crop", "Look only at the box around the ink.", &c.steps.Crop},
		{"scale", "Scale", "Make it 20 pixels across, with a thick pen.", &c.steps.Scale},
		{"centre", "Centre", "Put its centre of mass in the middle.", &c.steps.Centre},
	}
	if c.subject.Weights.Framing == ink.BoxFraming {
		switches[1].effect, switches[2].effect = "Make it 25 pixels across, with a fine pen.", "Put its box in the middle."
	}
	return switches
}

func (c *Framing) flip(s framingSwitch) {
	*s.on = !*s.on
	c.Show(c.subject)
}

func (c *Framing) legend() string {
	const steps = "With these steps off, it gets one in its place on the pad, shrunk to 28 × 28. " +
		"Switch them on one by one."
	return c.subject.Say("The network has only seen digits that were framed in one way. "+steps,
		"The network has only seen drawings that were framed in one way. "+steps)
}

// verdict names the answer of the other panels too, if leaving out steps has changed it.
func (c *Framing) verdict() string {
	if c.seen == nil {
		return c.subject.Say("Draw one small digit in a corner of the pad.", "Draw something small in a corner of the pad.")
	}
	d, classes := c.read, c.subject.Classes()
	verdict := tr("Not sure.") + " " + sketch.Guesses(d, classes)
	if d.Sure {
		verdict = tr("It reads %s, %s sure.", words.AClass(d.Label), words.WholePercent(d.Probabilities[d.Digit]))
	}
	if framed := c.subject.Answer(); framed != d.Digit {
		verdict += " " + tr("With all three steps, it reads %s.", words.AClass(classes.Name(framed)))
	}
	return verdict
}
