// Package lines makes up lines of handwriting from real characters, and knows which ink is whose.
// The judge is trained on them, and the line reader's settings are chosen on them.
package lines

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/judge"
)

// Stock is the real characters that lines are made of.
type Stock struct {
	drawings map[rune][][]ink.Stroke
	images   [10][][]byte
}

// NewStock sorts drawings, whose labels are single characters, and MNIST's images.
func NewStock(drawings []ink.Sample, images dataset.Set) *Stock {
	s := &Stock{drawings: map[rune][][]ink.Stroke{}}
	for _, d := range drawings {
		label := []rune(d.Label)[0]
		s.drawings[label] = append(s.drawings[label], d.Strokes)
	}
	for i := range images.Len() {
		s.images[images.Labels[i]] = append(s.images[images.Labels[i]], images.Image(i))
	}
	return s
}

// Line is a made-up line, whose digits are about 1 high and have their middle near y = 0.
type Line struct {
	Text    string // with foreign for each character that is no digit or sign
	Picture bool   // it is to be scanned, and not read as strokes

	pen    float64 // its width, in a picture
	glyphs []glyph
	joints []glyph // the lines that join digits
	strays []glyph
}

// glyph is one character, or some stray ink.
type glyph struct {
	label   rune
	strokes []ink.Stroke
	pen     float64 // the width of its lines, or 0 for that of the line's pen
	joined  bool    // to the glyph before it
}

// foreign is the label of a character that is no digit or sign.
const foreign = '?'

// output returns the judge's right answer for the glyph.
func (g glyph) output() int {
	switch {
	case isDigit(g.label):
		return int(g.label - '0')
	case g.label == foreign:
		return judge.Foreign.Output()
	}
	return judge.KindOf(string(g.label)).Output()
}

func isDigit(label rune) bool { return label >= '0' && label <= '9' }

// dice is a source of random choices.
type dice struct{ *rand.Rand }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }
func (d dice) chance(p float64) bool             { return d.Float64() < p }
func (d dice) about(spread float64) float64      { return spread * max(min(d.NormFloat64(), 2.5), -2.5) }

// factor returns a number near 1, which is as likely to be above it as below.
func (d dice) factor(spread float64) float64 { return math.Exp(d.about(spread)) }

func oneOf[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// Line makes up a line.
func (s *Stock) Line(random *rand.Rand) Line {
	d := dice{random}
	l := Line{Text: text(d), Picture: d.chance(0.55)}
	if l.Picture {
		l.pen = oneOf(d, d.between(0.04, 0.1), d.between(0.06, 0.13), d.between(0.08, 0.19))
	}
	h := newHand(d, l.Picture)
	for i, label := range l.Text {
		h.alone, h.first = len(l.Text) == 1, i == 0 && len(l.Text) > 1
		h.write(&l, s.glyph(label, h))
	}
	l.addStrays(d)
	for _, g := range slices.Concat(l.glyphs, l.joints, l.strays) {
		move(g.strokes, h.lean)
	}
	return l
}

// text returns a digit, a number, a sum, or now and then one character of another kind.
func text(d dice) string {
	var text string
	switch roll := d.Float64(); {
	case roll < 0.15:
		return digits(d, 1)
	case roll < 0.21:
		return string(oneOf(d, []rune("??????+×÷=-")...))
	case roll < 0.58:
		text = amount(d)
	default:
		text = sum(d)
	}
	if runes := []rune(text); d.chance(0.08) {
		return string(slices.Insert(runes, d.IntN(len(runes)+1), foreign))
	}
	return text
}

func digits(d dice, count int) string {
	var text strings.Builder
	for range count {
		text.WriteByte("00111234567890123456789"[d.IntN(23)])
	}
	return text.String()
}

func amount(d dice) string {
	text := digits(d, 1+d.IntN(4))
	if d.chance(0.6) {
		text += oneOf(d, ".", ".", ".", ".", ",", "", "") + oneOf(d, "000", "00", digits(d, 1), digits(d, 2), digits(d, 3), digits(d, 3))
	}
	if d.chance(0.25) {
		text += oneOf(d, ".", ".", ".", ",", ".-", ".-", "-", "-", "=", ".=")
	}
	return text
}

func sum(d dice) string {
	term := func() string {
		if d.chance(0.15) {
			return digits(d, 1) + oneOf(d, ".", ".", ",") + digits(d, 1)
		}
		return digits(d, oneOf(d, 1, 1, 2, 2, 3))
	}
	text := oneOf(d, "", "", "", "", "", "-") + term()
	for range oneOf(d, 1, 1, 1, 2) {
		text += oneOf(d, "+", "+", "-", "-", "×", "×", "÷", "÷", "/", "/", "=") + term()
	}
	return text + oneOf(d, "", "", "", "", "", "", "=", "=", "=-1", oneOf(d, "+", "×", "÷"))
}

// move changes every point of some strokes.
func move(strokes []ink.Stroke, to func(ink.Point) ink.Point) {
	for _, stroke := range strokes {
		for i, p := range stroke {
			stroke[i] = to(p)
		}
	}
}

func cloned(strokes []ink.Stroke) []ink.Stroke {
	copies := make([]ink.Stroke, len(strokes))
	for i, stroke := range strokes {
		copies[i] = slices.Clone(stroke)
	}
	return copies
}
