package sketch

import (
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/pad/size"
	"github.com/inkling-nn/inkling/web/words"
)

// Outline is the box drawn around a mark, in the pad's units.
type Outline struct {
	X, Y, Width, Height  int
	Sure, Unread, Chosen bool
	Label                string
}

const (
	photoMargin = 3  // between a mark in a picture and its box
	labelWidth  = 42 // a percentage is left out where it would run into the next label

	// mostOutlined is the longest number that has a box around every digit. In
	// other writing, only the picked mark and those in doubt have one.
	mostOutlined = 8
)

// Outlines returns the boxes to draw on the pad.
func (s *Sketch) Outlines() (outlines []Outline) {
	if s.outdated() || s.now.Image != nil {
		return nil
	}
	marks, margin := s.result.marks, s.result.brush
	if s.photo != nil {
		margin = photoMargin
	}
	short := len(marks) <= mostOutlined && len(s.result.reading.Signs) == 0 && s.lines() == 1
	sure := s.result.reading.Sure()
	for i, m := range marks {
		chosen := i == s.chosen && s.aimed()
		if m.Sure && !chosen && !short {
			continue
		}
		box := grown(s.onPad(m.box), margin, margin)
		outline := Outline{
			X: int(box.Left), Y: int(box.Top), Width: int(box.Width()), Height: int(box.Height()),
			Sure: m.Sure, Unread: m.Kind == Unread, Chosen: chosen,
		}
		switch {
		case short && sure:
			outline.Label = words.WholePercent(confidence(*m.digit))
			if i > 0 && outline.X-outlines[i-1].X < labelWidth {
				outlines[i-1].Label = ""
			}
		case short && !m.Sure:
			outline.Label = "?"
		}
		outlines = append(outlines, outline)
	}
	return outlines
}

// onPad returns where a mark's box is, in the pad's units. A picture is shown as large as fits, in the middle.
func (s *Sketch) onPad(box ink.Box) ink.Box {
	p := s.photo
	if p == nil {
		return box
	}
	scale := min(size.Width/p.Width, size.Height/p.Height)
	left, top := (size.Width-scale*p.Width)/2, (size.Height-scale*p.Height)/2
	return ink.Box{
		Left: left + scale*box.Left, Top: top + scale*box.Top, Right: left + scale*box.Right, Bottom: top + scale*box.Bottom,
	}
}
