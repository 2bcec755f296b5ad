// Package inktest stands in for handwriting and its reader, in tests of the page.
// A character is one stroke, and the number of its points says which.
package inktest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/geometry"
)

// Alphabet is what can be written. Besides digits and signs, it has these:
//
//	?  a likely 7 that is in doubt
//	~  a - that is in doubt
//	#  ink that is left unread
const Alphabet = "0123456789" + ink.Signs + "?~#"

// A character's place, and its size within that.
const pitch, lineHeight, width, height = 30, 100, 20, 40

// Stroke returns a character, in a column and a line.
func Stroke(character rune, column, line int) (stroke ink.Stroke) {
	points, scale := 2+slices.Index([]rune(Alphabet), character), 1.0
	if character == '.' {
		scale = 0.05
	}
	for i := range points {
		along := scale * float64(i) / float64(points-1)
		stroke = append(stroke, ink.Point{float64(pitch*column) + width*along, float64(lineHeight*line) + height*along})
	}
	return stroke
}

// Write returns a stroke for each character of some text. What is not in the alphabet leaves a gap.
func Write(text string) (strokes []ink.Stroke) {
	for line, characters := range strings.Split(text, "\n") {
		for column, character := range []rune(characters) {
			if strings.ContainsRune(Alphabet, character) {
				strokes = append(strokes, Stroke(character, column, line))
			}
		}
	}
	return strokes
}

// Shown returns the characters from which Read made a frame.
func Shown(frame *ink.Frame) string { return strings.TrimRight(string(frame[:]), "\x00") }

// mark is the strokes of one character.
type mark struct {
	ink.Box
	written    string
	correction *ink.Correction
}

func (m mark) line() int { return int(m.Top) / lineHeight }

// Read follows corrections as the real reader does. It reads a digit as the label that taught has for
// the characters in its frame, or else as the first of them.
func Read(strokes []ink.Stroke, corrections []ink.Correction, taught map[string]int) (r ink.Reading) {
	var last *mark
	for _, m := range gather(strokes, corrections) {
		if m.written == "#" && m.correction == nil {
			r.Unread = append(r.Unread, m.Place())
			continue
		}
		if last != nil && m.line() > last.line() {
			r.Text += "\n"
		} else if last != nil && m.Left-last.Right > pitch {
			r.Text += " "
		}
		last = &m
		index, sure := len([]rune(r.Text)), m.correction != nil || !strings.ContainsAny(m.written, "?~")
		if sign := m.sign(); sign != "" {
			r.Signs = append(r.Signs, ink.Sign{Label: sign, Box: m.Place(), Sure: sure, Index: index})
			r.Text += sign
			continue
		}
		d := name(m.written, taught)
		d.Box, d.Sure, d.Index = m.Place(), sure, index
		r.Digits, r.Text = append(r.Digits, d), r.Text+d.Label
	}
	return r
}

// Frames returns the bytes that come with a reading.
func Frames(r ink.Reading) (frames []byte) {
	for _, d := range r.Digits {
		frames = append(frames, d.Frame[:]...)
	}
	return frames
}

func gather(strokes []ink.Stroke, corrections []ink.Correction) (marks []mark) {
	alphabet := []rune(Alphabet)
	for _, stroke := range strokes {
		m := mark{Box: ink.Bounds(stroke), written: string(alphabet[max(len(stroke)-2, 0)%len(alphabet)])}
		for i, c := range corrections {
			if geometry.BoxAt(c.Box).Contains(m.Centre()) {
				m.correction = &corrections[i]
			}
		}
		i := slices.IndexFunc(marks, func(other mark) bool { return m.correction != nil && other.correction == m.correction })
		if i < 0 {
			marks = append(marks, m)
		} else {
			marks[i].Box, marks[i].written = marks[i].Union(m.Box), marks[i].written+m.written
		}
	}
	slices.SortStableFunc(marks, func(a, b mark) int { return cmp.Or(a.line()-b.line(), cmp.Compare(a.Left, b.Left)) })
	return marks
}

func (m mark) sign() string {
	switch {
	case m.correction != nil:
		return m.correction.Sign
	case m.written == "~":
		return "-"
	case strings.Contains(ink.Signs, m.written):
		return m.written
	}
	return ""
}

func name(written string, taught map[string]int) ink.Digit {
	label, ok := taught[written]
	if first := written[0]; !ok && first >= '0' && first <= '9' {
		label = int(first - '0')
	} else if !ok {
		label = 7
	}
	d := ink.Digit{Digit: label, Label: Alphabet[label : label+1], Frame: new(ink.Frame)}
	d.Probabilities = make([]float32, digit.Count)
	d.Probabilities[label] = 0.9
	copy(d.Frame[:], written)
	return d
}
