package lines

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/ink"
)

// hand is one writer's habits. Lengths are in units of a digit's height.
type hand struct {
	dice
	alone, first      bool    // the glyph that it is writing is the only one, or the first of several
	mnist             bool    // its digits are MNIST's images
	wide              float64 // times a digit's own width
	unevenness        float64 // of the digits' sizes and levels
	zeros, zerosLevel float64 // how large its zeros are, and how far down the line
	gap               float64 // between digits; below 0 they touch
	joins, joinsZeros float64 // the chance that it keeps the pen down between digits, and between zeros
	leadsIn           bool    // its 1s have a long upstroke
	crowdsZeros       bool    // so that they touch or overlap
	slant, slope      float64
	growth            float64 // of the writing along the line
}

func newHand(d dice, picture bool) *hand {
	h := &hand{
		dice: d, mnist: picture && d.chance(0.2), wide: 0.92 * d.factor(0.2), unevenness: d.between(0.03, 0.17), zeros: 1,
		gap:   oneOf(d, d.between(0.05, 0.25), d.between(0.1, 0.4), d.between(0.2, 0.6), d.between(0.2, 1.2)),
		slant: oneOf(d, d.about(0.1), d.about(0.15), d.between(0, 0.8)), slope: d.about(0.04), growth: d.about(0.025) - 0.01,
	}
	if d.chance(0.4) {
		h.zeros, h.zerosLevel = d.between(0.42, 0.95), d.between(-0.3, 0.5)
	}
	if crowded := d.chance(0.15); crowded || picture && d.chance(0.4) {
		h.gap = d.between(-0.02, 0.18)
	}
	h.crowdsZeros = d.chance(0.08) || picture && d.chance(0.3)
	h.leadsIn = d.chance(0.2)
	if joined := d.chance(0.12); !h.mnist && (joined || picture && d.chance(0.2)) {
		h.joins, h.joinsZeros = oneOf(d, 0, 0.2, 0.7), 0.9
	}
	return h
}

// lean gives a point the hand's slant, slope and growth.
func (h *hand) lean(p ink.Point) ink.Point {
	size := math.Exp(h.growth * p[0])
	x := p[0] * math.Sqrt(size)
	return ink.Point{x - h.slant*size*p[1], size*p[1] + h.slope*x}
}

// write adds a glyph to the right of the others.
func (h *hand) write(l *Line, g glyph) {
	if len(l.glyphs) == 0 {
		l.glyphs = append(l.glyphs, g)
		return
	}
	last := l.glyphs[len(l.glyphs)-1]
	bothDigits := isDigit(last.label) && isDigit(g.label)
	gap := h.gap*h.factor(0.35) + h.about(0.04) + 0.6*l.pen
	if !bothDigits {
		gap = max(gap, 0.03+0.7*l.pen) + h.between(0, 0.15)
	}
	if isOperator(last.label) || isOperator(g.label) {
		gap += h.between(0, oneOf(h.dice, 0.15, 0.5))
	}
	zeros := last.label == '0' && g.label == '0'
	if zeros && h.crowdsZeros {
		gap = h.between(-0.14, 0.1) * h.zeros
	}
	if h.chance(0.03) {
		gap += h.between(0.5, 2)
	}
	var before []ink.Stroke
	for _, earlier := range l.glyphs[max(len(l.glyphs)-2, 0):] {
		before = append(before, earlier.strokes...)
	}
	// The gap is from box to box, or from outline to outline, which tucks a glyph under an overhang.
	edge := ink.Bounds(before...).Right
	tucked := max(clearance(before, g.strokes), edge-0.4, ink.Bounds(last.strokes...).Centre()[0]+0.05)
	x := gap + edge + (tucked-edge)*oneOf(h.dice, 0.3, 0.7, 1, 1)
	move(g.strokes, func(p ink.Point) ink.Point { return ink.Point{p[0] + x, p[1]} })

	if bothDigits && gap < 0.6 && (h.chance(h.joins) || zeros && h.chance(h.joinsZeros)) {
		g.joined = true
		l.joints = append(l.joints, glyph{strokes: []ink.Stroke{h.joint(last, g)}})
	}
	l.glyphs = append(l.glyphs, g)
}

func isOperator(label rune) bool { return slices.Contains([]rune("+-×÷/="), label) }

// clearance returns how far to the right the next strokes must move to just touch those before.
func clearance(before, next []ink.Stroke) float64 {
	shift := math.Inf(-1)
	for _, p := range slices.Concat(before...) {
		for _, stroke := range next {
			for _, q := range stroke {
				if p[0]-q[0] > shift && math.Abs(p[1]-q[1]) < 0.06 {
					shift = p[0] - q[0]
				}
			}
		}
	}
	return shift
}

// joint returns the line that a pen leaves on its way from one digit to the next. Zeros are joined along their tops.
func (h *hand) joint(from, to glyph) ink.Stroke {
	last := from.strokes[len(from.strokes)-1]
	start, end := last[len(last)-1], to.strokes[0][0]
	if box := ink.Bounds(from.strokes...); from.label == '0' || start[0] < box.Centre()[0] {
		start = furthest(from.strokes, ink.Point{1, oneOf(h.dice, -2, -1, -0.5)})
	}
	if from.label == '0' && to.label == '0' && h.chance(0.5) { // as in a joined-up "oo", which sags through each loop
		start, end = furthest(from.strokes, ink.Point{h.about(0.6), -1}), furthest(to.strokes, ink.Point{h.about(0.6), -1})
		return arc(start, end, -h.between(0, 0.3))
	}
	if to.label == '0' || h.chance(0.5) {
		end = furthest(to.strokes, ink.Point{-1, -h.between(0.5, 4)})
	}
	return bowed(start, end, 0.1, h.dice)
}

// furthest returns the point of some strokes that is furthest in a direction.
func furthest(strokes []ink.Stroke, direction ink.Point) ink.Point {
	best := strokes[0][0]
	for _, p := range slices.Concat(strokes...) {
		if (p[0]-best[0])*direction[0]+(p[1]-best[1])*direction[1] > 0 {
			best = p
		}
	}
	return best
}

// addStrays adds slips of the pen. A picture also has specks, and the remains of rules and patterns.
func (l *Line) addStrays(d dice) {
	right := ink.Bounds(l.glyphs[len(l.glyphs)-1].strokes...).Right
	add := func(at ink.Point, length, turn, pen float64) {
		sin, cos := math.Sincos(turn)
		l.strays = append(l.strays, glyph{strokes: []ink.Stroke{bowed(at, ink.Point{at[0] + length*cos, at[1] + length*sin}, 0.03, d)}, pen: pen})
	}
	anyTurn := func() float64 { return d.between(0, 2*math.Pi) }
	if d.chance(0.08) { // away from where it would be a decimal point
		add(ink.Point{d.between(-0.8, right+0.8), oneOf(d, d.between(-0.9, -0.25), d.between(-0.9, -0.25), d.between(0.85, 1))}, d.between(0, 0.12), anyTurn(), 0)
	}
	if d.chance(0.04) {
		add(ink.Point{oneOf(d, -d.between(1.5, 3), right+d.between(1.5, 3)), d.between(-0.8, 0.8)}, d.between(0, 0.12), anyTurn(), 0)
	}
	if !l.Picture || d.chance(0.55) {
		return
	}
	for range 1 + d.IntN(4) {
		x, thin := d.between(-0.5, right+0.3), d.between(0.02, max(0.03, 0.6*l.pen))
		switch d.IntN(4) {
		case 0:
			add(ink.Point{x, d.between(0.5, 0.85)}, d.between(0.1, 0.9), d.about(0.03), thin)
		case 1:
			add(ink.Point{x, oneOf(d, -1., 1.) * d.between(0.7, 0.95)}, d.between(0.05, 0.3), anyTurn(), oneOf(d, thin, 0))
		default:
			add(ink.Point{x, d.between(-0.9, 0.9)}, oneOf(d, 0.02, d.between(0.03, 0.3)), anyTurn(), thin)
		}
	}
}
