package sketch

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/geometry"
)

// Kind is what a mark was read as.
type Kind int

// The kinds of mark.
const (
	Digit Kind = iota // or a symbol of a network with other classes
	Sign
	Unread
)

// Mark is a part of a reading that the user can choose: a character, or some ink that was not read.
type Mark struct {
	Kind   Kind
	Label  string // empty for unread ink
	Before string // the space or newline between it and the character before
	Sure   bool

	box   ink.Box // in the units of the strokes or the picture
	line  int
	digit *ink.Digit // nil for other kinds
}

// marksOf lists the characters of a reading in the order of its text, and then its unread ink.
func marksOf(reading ink.Reading) (marks []Mark) {
	text, end, line := []rune(reading.Text), 0, 0
	for digits, signs := reading.Digits, reading.Signs; len(digits)+len(signs) > 0; {
		var m Mark
		var start int
		if len(signs) == 0 || len(digits) > 0 && digits[0].Index < signs[0].Index {
			d := &digits[0]
			m = Mark{Kind: Digit, Label: d.Label, Sure: d.Sure, box: geometry.BoxAt(d.Box), digit: d}
			start, digits = d.Index, digits[1:]
		} else {
			sign := signs[0]
			m = Mark{Kind: Sign, Label: sign.Label, Sure: sign.Sure, box: geometry.BoxAt(sign.Box)}
			start, signs = sign.Index, signs[1:]
		}
		m.Before = string(text[end:start])
		line += strings.Count(m.Before, "\n")
		m.line, end = line, start+utf8.RuneCountInString(m.Label)
		marks = append(marks, m)
	}
	for _, box := range reading.Unread {
		marks = append(marks, Mark{Kind: Unread, box: geometry.BoxAt(box)})
	}
	return marks
}

// Marks returns those of the answer.
func (s *Sketch) Marks() []Mark {
	if s.readingPhoto() {
		return nil
	}
	return s.result.marks
}

// nearest returns the index of the mark that has the least finite distance, or -1.
func nearest(marks []Mark, distance func(Mark) float64) int {
	best, least := -1, math.Inf(1)
	for i, m := range marks {
		if d := distance(m); d < least {
			best, least = i, d
		}
	}
	return best
}

// gap returns the space between two boxes, which is 0 if they overlap.
func gap(a, b ink.Box) float64 {
	x, y := a.Gaps(b)
	return max(x, y, 0)
}

// difference returns how far the edges of one box are from those of another, at most.
func difference(a, b ink.Box) float64 {
	return max(math.Abs(a.Left-b.Left), math.Abs(a.Top-b.Top), math.Abs(a.Right-b.Right), math.Abs(a.Bottom-b.Bottom))
}

// rounding is more than a coordinate changes on its way to the reader and back.
const rounding = 0.01

// sameInk reports whether two boxes are so alike that they must be around the same ink.
func sameInk(a, b ink.Box) bool { return difference(a, b) <= 0.1*a.Size()+2*rounding }

// grown returns a box with a margin across and down.
func grown(b ink.Box, x, y float64) ink.Box {
	return ink.Box{Left: b.Left - x, Top: b.Top - y, Right: b.Right + x, Bottom: b.Bottom + y}
}

// encloses reports whether the whole of one box lies in another.
func encloses(outer, inner ink.Box) bool {
	outer = grown(outer, rounding, rounding)
	return outer.Union(inner) == outer
}
