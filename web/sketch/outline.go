package sketch

import (
	"github.com/inkling-nn/inkling/web/pad/size"
	"github.com/inkling-nn/inkling/web/words"
)

// Outline is the box drawn around a digit, in the pad's units.
type Outline struct {
	X, Y, Width, Height int
	Sure, Chosen        bool
	Label               string
}

const (
	photoMargin = 5  // between a digit in a picture and its box
	labelWidth  = 42 // a percentage is left out where it would run into the next label
)

// Outlines returns a box for each digit that has been read on the pad.
func (s *Sketch) Outlines() (outlines []Outline) {
	if s.outdated() || s.now.Image != nil {
		return nil
	}
	scale, left, top, margin := 1.0, 0.0, 0.0, float64(size.Brush)
	if p := s.photo; p != nil { // which is shown as large as fits, in the middle
		scale, margin = min(size.Width/p.Width, size.Height/p.Height), photoMargin
		left, top = (size.Width-scale*p.Width)/2, (size.Height-scale*p.Height)/2
	}
	for i, d := range s.result.reading.Digits {
		outline := Outline{
			X:      int(left + scale*d.Box[0] - margin),
			Y:      int(top + scale*d.Box[1] - margin),
			Width:  int(scale*d.Box[2] + 2*margin),
			Height: int(scale*d.Box[3] + 2*margin),
			Sure:   d.Sure,
			Chosen: i == s.chosen,
			Label:  "?",
		}
		if d.Sure {
			outline.Label = words.WholePercent(confidence(d))
		}
		if i > 0 && outlines[i-1].Sure && outline.X-outlines[i-1].X < labelWidth {
			outlines[i-1].Label = ""
		}
		outlines = append(outlines, outline)
	}
	return outlines
}
