package segment

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/ink/geometry"
	"github.com/inkling-nn/inkling/nn/ink/judge"
)

// The judge knows only digits and signs, so other characters are found by their geometry. A network
// with such classes was never taught to doubt a fragment, and may be as sure of each stroke of a 川 as of
// the whole. So the costs lean toward keeping ink together. A cost is roughly minus the
// logarithm of how likely something is, and lengths are in units of the writing's height.
const (
	symbolCost   = 0.4
	symbolPieces = 12  // the most in one character of a row
	symbolWidth  = 1.2 // beyond which a run of several pieces costs more
	touchCost    = 1.5 // for ending a character where ink touches or was cut

	straySize = 0.2 // a smaller mark may be a slip of the pen,
	strayCost = 0.5 // and be left unread at this cost
)

// Compact reports whether ink is narrow enough to be one character, whatever gaps it has.
func Compact(b geometry.Box) bool { return b.Width() <= 1.4*b.Height() }

// SymbolLines is [Lines] for characters other than the digits. Those may be parts in a stack,
// as 三 is, so the ink is one line unless it is clearly rows of tall characters, well apart.
func SymbolLines(marks []Mark) (lines []*Line, unread []Mark, err error) {
	lines, unread, err = Lines(marks)
	if err != nil || len(lines) == 0 || len(lines) == 1 && !Compact(boundsOf(marks)) {
		return lines, unread, err
	}
	rows := len(lines) > 1
	for i, l := range lines {
		flat := slices.ContainsFunc(l.stacks, func(b geometry.Box) bool { return b.Width() > 2*l.DigitHeight })
		rows = rows && len(l.stacks) > 1 && !flat && (i == 0 || l.Top-lines[i-1].Bottom > 0.2*l.DigitHeight)
	}
	if rows {
		return lines, unread, nil
	}
	line, err := NewLine(marks)
	return []*Line{line}, nil, err
}

// ReadSymbols reads a line of characters other than the digits.
func (l *Line) ReadSymbols(name Namer) (characters []Character) {
	height := l.DigitHeight
	for _, p := range l.pieces {
		height = max(height, 0.3*p.Width())
	}
	l.Cut(func(piece int) bool {
		p := l.pieces[piece]
		return len(p.Strokes) == 0 && p.Width() > symbolWidth*height && p.Height() > 0.6*height
	})
	runs := l.runs(symbolPieces, math.Inf(1), math.Inf(1))
	whole := Run{0, len(l.pieces), l.Box}
	if len(l.pieces) > symbolPieces && !slices.ContainsFunc(l.pieces, func(p *piece) bool { return p.corrected }) {
		runs = slices.Insert(runs, 0, whole)
	}
	t := lattice{pieces: l.pieces}
	for _, r := range runs {
		cost, possible := l.shapeCost(r, height)
		if r == whole && Compact(r.Box) {
			cost = 0
		}
		if possible || r == whole {
			t.arcs = append(t.arcs, arc{Run: r, kind: judge.Digit, weight: -cost})
		}
		if r.Box.Size() < straySize*height && r != whole && !l.pieces[r.From].corrected {
			t.arcs = append(t.arcs, arc{Run: r, kind: judge.Foreign, weight: -strayCost})
		}
	}
	l.name(t.arcs, name)
	for i := range t.arcs {
		if a := &t.arcs[i]; a.kind == judge.Digit {
			a.weight += math.Log(max(a.name.Confidence*a.name.Confidence, 0.02))
		}
	}
	for _, a := range t.best() {
		characters = append(characters, Character{a.Box, a.kind, a.name, 1})
	}
	return characters
}

// shapeCost returns what a run's size and gaps cost, and whether it is narrow enough to consider.
func (l *Line) shapeCost(r Run, height float64) (cost float64, possible bool) {
	box, gap, widest := l.pieces[r.From].Box, 0.0, 0.0
	for _, p := range l.pieces[r.From:r.To] {
		gap, widest = max(gap, (p.Left-box.Right)/height), max(widest, p.Width())
		box = box.Union(p.Box)
	}
	wide := max(0, box.Width()-max(symbolWidth*height, widest)) / height
	small := max(0, 0.7-box.Size()/height)
	return symbolCost + 10*small + 4*wide + 8*gap + l.boundaryCost(r.From), wide <= 1
}

// boundaryCost is the cost of starting a character at piece i. Ink that lies
// above or below other ink, or touches it, usually belongs with it.
func (l *Line) boundaryCost(i int) float64 {
	const reach = 6
	overlap, touching := 0.0, l.pieces[i].cutLeft
	for _, before := range l.pieces[max(0, i-reach):i] {
		for _, after := range l.pieces[i:min(i+reach, len(l.pieces))] {
			overlap, touching = max(overlap, before.Overlap(after.Box)), touching || before.touches(after)
		}
	}
	if touching {
		return touchCost + 2.5*overlap*overlap
	}
	return 2.5 * overlap * overlap
}

// touches reports whether two pieces have solid ink in the same pixel.
func (p *piece) touches(other *piece) bool {
	a, b := p.bitmap, other.bitmap
	for x := max(a.Left, b.Left); x < min(a.Left+a.Width, b.Left+b.Width); x++ {
		for y := max(a.Top, b.Top); y < min(a.Top+a.Height, b.Top+b.Height); y++ {
			if int(a.Row(y - a.Top)[x-a.Left])+int(b.Row(y - b.Top)[x-b.Left]) > 320 {
				return true
			}
		}
	}
	return false
}
