package lines

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
)

// glyph returns a character at its size and level on the line, with its left edge at x = 0.
func (s *Stock) glyph(label rune, h *hand) glyph {
	g := glyph{label: label}
	switch {
	case isDigit(label):
		g.strokes, g.pen = s.digit(label, h)
	case label == foreign:
		g.strokes = s.foreign(h.dice, h.alone)
	default:
		// Signs lean less than digits do, so this takes back some of the slant that is to come.
		g.strokes = s.sign(label, h.dice)
		if back := h.slant * oneOf(h.dice, 0, 0.5, 1); label != '/' {
			level := ink.Bounds(g.strokes...).Centre()[1]
			move(g.strokes, func(p ink.Point) ink.Point { return ink.Point{p[0] + back*(p[1]-level), p[1]} })
		}
	}
	return g
}

// real returns a copy of a drawing of a character.
func (s *Stock) real(label rune, d dice) []ink.Stroke { return cloned(oneOf(d, s.drawings[label]...)) }

// fit scales strokes in place to a size, which is their longer side. It puts their left edge at x = 0 and their middle at y.
func fit(strokes []ink.Stroke, size, y float64) []ink.Stroke {
	move(strokes, ink.Bounds(strokes...).Fitted(size, ink.Point{0, y}))
	left := ink.Bounds(strokes...).Left
	move(strokes, func(p ink.Point) ink.Point { return ink.Point{p[0] - left, p[1]} })
	return strokes
}

func (s *Stock) digit(label rune, h *hand) (strokes []ink.Stroke, pen float64) {
	switch roll := h.Float64(); {
	case h.mnist:
		strokes, pen = dots(oneOf(h.dice, s.images[label-'0']...)), 0.065
	case label == '1' && h.leadsIn && roll < 0.8:
		strokes = ledInOne(h.dice)
	case roll < 0.17:
		strokes = synthetic.Vary(synthetic.RareDigit(int(label-'0'), h.Rand), h.Rand)
	case roll < 0.32:
		strokes = synthetic.Vary(synthetic.Digit(int(label-'0'), h.Rand), h.Rand)
	case roll < 0.55:
		strokes = synthetic.Vary(s.real(label, h.dice), h.Rand)
	default:
		strokes = s.real(label, h.dice)
	}
	box := ink.Bounds(strokes...)
	if box.Width() > 1.6*box.Height() || box.Height() == 0 { // it is a fragment, or has the wrong label
		return s.digit(label, h)
	}
	wide, height := h.wide*h.factor(0.1), h.factor(h.unevenness)
	if label == '0' { // small zeros are rounder
		wide /= math.Pow(h.zeros, 0.7)
	}
	wide = min(wide, 1.6*box.Height()/box.Width())
	move(strokes, func(p ink.Point) ink.Point { return ink.Point{wide * p[0], p[1]} })
	y := h.about(h.unevenness * 0.6)
	switch {
	case label == '0':
		height *= h.zeros
		y += (1 - h.zeros) * h.zerosLevel
	case h.first && h.chance(0.15): // a number may start with a flourish
		height, y = 1.4*height, y-0.15
	case (label == '9' || label == '7' || label == '4') && h.chance(0.12): // it descends
		height, y = 1.25*height, y+0.12
	}
	box = ink.Bounds(strokes...)
	fit(strokes, height*box.Size()/box.Height(), y)
	if !h.mnist && (label == '5' || label == '7' || label == '4') && h.chance(0.3) {
		lengthenBar(strokes, h.between(0.1, 0.6))
	}
	if !h.mnist && h.chance(0.04) {
		strokes = interrupted(strokes, h.dice)
	}
	return strokes, pen * ink.Bounds(strokes...).Size() * max(wide, 1)
}

// ledInOne returns a 1 whose upstroke sweeps in from the left, as in a French hand.
func ledInOne(d dice) []ink.Stroke {
	start, top := ink.Point{-d.between(0.3, 0.95), d.between(0.2, 0.95)}, ink.Point{}
	stem := bowed(top, ink.Point{d.about(0.1), 1}, 0.035, d)
	return []ink.Stroke{append(arc(start, top, -d.between(0, 0.32)), stem...)}
}

// dots returns an image as a dot for each pixel that has ink.
func dots(image []byte) (strokes []ink.Stroke) {
	for i, v := range image {
		if v > 110 {
			strokes = append(strokes, ink.Stroke{{float64(i % digit.Side), float64(i / digit.Side)}})
		}
	}
	return strokes
}

// lengthenBar makes the last stroke reach further to the right, if it is a bar.
func lengthenBar(strokes []ink.Stroke, by float64) {
	bar := strokes[len(strokes)-1:]
	if box := ink.Bounds(bar...); box.Width() > max(2*box.Height(), 0.1) {
		move(bar, func(p ink.Point) ink.Point { return ink.Point{p[0] + by*(p[0]-box.Left)/box.Width(), p[1]} })
	}
}

// interrupted returns strokes in which the pen has skipped once.
func interrupted(strokes []ink.Stroke, d dice) []ink.Stroke {
	stroke := strokes[0]
	if len(stroke) < 12 {
		return strokes
	}
	at := 3 + d.IntN(len(stroke)-8)
	return slices.Concat([]ink.Stroke{stroke[:at], stroke[at+d.IntN(2):]}, strokes[1:])
}

func (s *Stock) sign(label rune, d dice) []ink.Stroke {
	level := oneOf(d, 0.03, 0.03, 0.1, 0.1, 0.32) + d.about(0.11)
	switch label {
	case '.':
		return fit(s.dot(d), oneOf(d, 0.01, 0.05, 0.08, 0.11, 0.15)*d.factor(0.25), oneOf(d, 0.44, 0.44, 0.44, 0.44, 0.3, 0.08)+d.about(0.09))
	case ',':
		size := d.between(0.25, 0.75)
		return fit(s.real(',', d), size, 0.42+0.3*size+d.about(0.07))
	case '-':
		return fit(s.dash(d), oneOf(d, 0.35, 0.5, 0.6, 0.7, 1.1)*d.factor(0.22), level)
	case '+':
		return fit(s.crossed('+', d), 0.62*d.factor(0.25), level)
	case '×':
		return fit(s.crossed('x', d), 0.55*d.factor(0.25), level+0.06)
	case '/':
		tilt := d.between(0.2, 0.65)
		return fit([]ink.Stroke{bowed(ink.Point{tilt, 0}, ink.Point{0, 1}, 0.025, d)}, 1.33*d.factor(0.15), 0.03+d.about(0.07))
	case '÷':
		strokes, size := fit(s.dash(d), 1, 0), d.between(0.01, 0.33)
		for _, side := range []float64{-1, 1} {
			dot, x := fit(s.dot(d), size*d.factor(0.25), side*(size/2+d.between(0.15, 0.5))), 0.5-size/2+d.about(0.12)
			move(dot, func(p ink.Point) ink.Point { return ink.Point{p[0] + x, p[1]} })
			strokes = append(strokes, dot...)
		}
		return fit(strokes, 0.85*d.factor(0.25), level)
	}
	strokes := s.real('=', d)
	if d.chance(0.5) {
		lower, x := fit(s.dash(d), d.factor(0.2), d.between(0.15, 0.7)), d.about(0.12)
		move(lower, func(p ink.Point) ink.Point { return ink.Point{p[0] + x, p[1]} })
		strokes = append(fit(s.dash(d), 1, 0), lower...)
	}
	return fit(strokes, 0.62*d.factor(0.27), level)
}

func (s *Stock) dot(d dice) []ink.Stroke { return s.real(oneOf(d, '.', '.', '.', '0', '0', '-'), d) }

func (s *Stock) dash(d dice) []ink.Stroke {
	if strokes := s.real('-', d); d.chance(0.6) && ink.Bounds(strokes...).Width() > 4*ink.Bounds(strokes...).Height() {
		return strokes
	}
	return []ink.Stroke{bowed(ink.Point{0, 0}, ink.Point{1, d.about(0.12) - 0.04}, 0.04, d)}
}

// crossed returns a + or an x.
func (s *Stock) crossed(label rune, d dice) []ink.Stroke {
	if d.chance(0.35) {
		return s.real(label, d)
	}
	if d.chance(0.3) {
		return synthetic.Vary(s.real(label, d), d.Rand)
	}
	var strokes []ink.Stroke
	for _, turn := range []float64{0, math.Pi / 2} {
		if label == 'x' {
			turn += math.Pi / 4
		}
		sin, cos := math.Sincos(turn + d.about(0.11))
		back, on := d.factor(0.25), d.factor(0.25)
		strokes = append(strokes, bowed(ink.Point{-back * cos, -back * sin}, ink.Point{on * cos, on * sin}, 0.03, d))
	}
	return strokes
}

// foreign returns a letter, a bracket, a colon or an exponent. One that stands alone may be a scribble.
func (s *Stock) foreign(d dice, alone bool) []ink.Stroke {
	switch roll := d.Float64(); {
	case alone && roll < 0.5:
		strokes := synthetic.Vary(synthetic.Scribble(d.Rand), d.Rand)
		if box := ink.Bounds(strokes...); len(strokes) == 2 || box.Width() > 3*box.Height() { // it may be a sign
			return s.foreign(d, alone)
		}
		return fit(strokes, 1.1*d.factor(0.2), d.about(0.05))
	case alone || roll < 0.55:
		return fit(s.real(oneOf(d, []rune("AEFHKMNRW")...), d), d.factor(0.12), d.about(0.05))
	case roll < 0.73:
		return fit([]ink.Stroke{arc(ink.Point{}, ink.Point{d.about(0.05), 1}, oneOf(d, -1., 1.)*d.between(0.16, 0.26))}, d.between(1.15, 1.5), 0)
	case roll < 0.9:
		return append(fit(s.dot(d), d.between(0.01, 0.12), d.about(0.07)-0.15), fit(s.dot(d), d.between(0.01, 0.12), 0.3+d.about(0.07))...)
	}
	return fit(s.real(oneOf(d, '2', '2', '3', '4'), d), d.between(0.4, 0.55), -d.between(0.5, 0.75))
}

// bowed returns a line that is not quite straight.
func bowed(from, to ink.Point, spread float64, d dice) ink.Stroke {
	return arc(from, to, d.about(spread))
}

// arc returns a parabola between two points. It bulges by a share of their distance, upward if it runs to the right.
func arc(from, to ink.Point, bulge float64) ink.Stroke {
	stroke := make(ink.Stroke, 11)
	dx, dy := to[0]-from[0], to[1]-from[1]
	for i := range stroke {
		t := float64(i) / float64(len(stroke)-1)
		out := 4 * bulge * t * (1 - t)
		stroke[i] = ink.Point{from[0] + t*dx + out*dy, from[1] + t*dy - out*dx}
	}
	return stroke
}
