package ink

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink/geometry"
)

// Drawing is strokes, in any order.
type Drawing struct {
	Strokes []Stroke

	// Brush is the width of the pen, if known. A mark no larger than that is a dot,
	// whatever shape it would have when magnified.
	Brush float64

	Corrections []Correction
}

// Frame returns the whole drawing as one symbol, in one of the framings.
func (d Drawing) Frame(framing string) *Frame {
	strokes := slices.DeleteFunc(slices.Clone(d.Strokes), func(s Stroke) bool { return len(s) == 0 })
	if len(strokes) > 0 && Bounds(strokes...).Size() <= d.Brush {
		strokes = []Stroke{strokes[0][:1]}
	}
	return styleOf(framing).frameStrokes(strokes)
}

// Read finds the characters in the drawing, and reads them from left to right. If the
// network's classes are not characters, the whole drawing is one symbol.
func (d Drawing) Read(network *nn.Network) (reading Reading, err error) {
	if err := Check(d.Strokes); err != nil {
		return Reading{}, err
	}
	framing := network.Architecture().Framing
	if box := Bounds(d.Strokes...); box != geometry.NoBox && !class.Of(network).AreCharacters() {
		reading = readSymbol(network, d.Frame(framing), box)
	} else {
		reading, err = d.line(framing).read(network)
	}
	for i, found := range reading.Digits {
		if max(found.Box[2], found.Box[3]) <= d.Brush {
			reading.Digits[i].Sure = false
		}
	}
	return reading, err
}

func (d Drawing) line(framing string) line {
	marks := gather(d.Strokes)
	l := line{frame: func(from, to int) *Frame {
		part := Drawing{Brush: d.Brush}
		for _, m := range marks[from:to] {
			part.Strokes = append(part.Strokes, m.strokes...)
		}
		return part.Frame(framing)
	}}
	for i, m := range marks {
		l.pieces = append(l.pieces, piece{Box: m.Box})
		if i > 0 && len(marks) <= MaxPieces && touch(marks[i-1], m) {
			l.pieces[i].bond = touchCost
		}
	}
	return l
}

// touchCost is the cost of cutting between strokes that touch.
const touchCost = 1.5

// mark is strokes that certainly belong together.
type mark struct {
	Box
	strokes []Stroke
}

// gather sorts strokes from left to right, so that a bar which was added last
// still lies next to its digit, and joins those that are one above the other.
func gather(strokes []Stroke) []mark {
	var marks []mark
	for _, s := range strokes {
		if len(s) > 0 {
			marks = append(marks, mark{Bounds(s), []Stroke{s}})
		}
	}
	slices.SortStableFunc(marks, func(a, b mark) int { return cmp.Compare(a.Centre()[0], b.Centre()[0]) })
	crowded := len(marks) > MaxPieces/5 // then it is shading, and not worth a closer look
	var joined []mark
	for _, m := range marks {
		for len(joined) > 0 {
			last := joined[len(joined)-1]
			if last.Overlap(m.Box) < 0.8 || !crowded && !touch(last, m) {
				break
			}
			m, joined = mark{m.Union(last.Box), append(last.strokes, m.strokes...)}, joined[:len(joined)-1]
		}
		joined = append(joined, m)
	}
	return joined
}

// touch reports whether two marks would run into each other if they were framed together.
func touch(a, b mark) bool {
	box := a.Union(b.Box)
	if gap := max(a.Left-b.Right, b.Left-a.Right); gap > box.Size()/fit {
		return false
	}
	place := box.Fitted(fit, Point{middle, middle})
	var first, second Frame
	first.draw(a.strokes, 1, place)
	second.draw(b.strokes, 1, place)
	for i := range first {
		if int(first[i])+int(second[i]) > 255 {
			return true
		}
	}
	return false
}
