package ui

import (
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/pad/size"
)

// FramingView lets the steps of framing be left out, to show why a raw drawing fails.
type FramingView struct {
	*subject
	steps   ink.Framing
	seen    *bitmap
	verdict string
}

type framingSwitch struct {
	name          string
	label, effect phrase
	on            *bool
}

func (c *FramingView) switches() []framingSwitch {
	return []framingSwitch{
		{"crop", "Crop", "Look only at the box around the ink.", &c.steps.Crop},
		{"scale", "Scale", "Make it 20 pixels across, with a thick pen.", &c.steps.Scale},
		{"centre", "Centre", "Put its centre of mass in the middle.", &c.steps.Centre},
	}
}

func (c *FramingView) memory() memory { return memory{&c.steps} }

func (c *FramingView) flip(on *bool) {
	*on = !*on
	c.update()
}

func (c *FramingView) update() {
	sample, err := ink.ParseSample(c.reader.strokes())
	if c.seen, c.verdict = nil, tr("Draw one small digit in a corner of the pad."); err != nil || len(sample.Strokes) == 0 {
		return
	}
	frame := c.steps.Apply(sample.Strokes, ink.Box{Right: size.Width, Bottom: size.Height}, size.Brush)
	d := ink.ReadFrame(c.network, frame).Digits[0]
	c.seen, c.verdict = digitBitmap(frame[:]), pick(d.Sure, tr("It reads %s, %s sure.", aDigit(d.Digit), wholePercent(confidence(d))), tr("Not sure.")+" "+guesses(d))
}
