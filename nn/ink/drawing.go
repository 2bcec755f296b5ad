package ink

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn"
)

// Drawing is strokes, in any order.
type Drawing struct {
	Strokes []Stroke

	// Brush is the width of the pen, if known. A mark no larger than that is a dot,
	// whatever shape it would have when magnified.
	Brush float64
}

// Read finds the digits in the drawing, and reads them from left to right.
func (d Drawing) Read(network *nn.Network) (Reading, error) {
	if err := Check(d.Strokes); err != nil {
		return Reading{}, err
	}
	marks := gather(d.Strokes)
	l := line{frame: func(from, to int) *Frame {
		var strokes []Stroke
		for _, m := range marks[from:to] {
			strokes = append(strokes, m.strokes...)
		}
		if Bounds(strokes...).Size() <= d.Brush {
			strokes = []Stroke{strokes[0][:1]}
		}
		return FrameStrokes(strokes, PenWidth)
	}}
	for i, m := range marks {
		l.pieces = append(l.pieces, piece{Box: m.Box})
		if i > 0 && len(marks) <= MaxPieces && touch(marks[i-1], m) {
			l.pieces[i].bond = touchCost
		}
	}
	reading, err := l.read(network)
	for i, found := range reading.Digits {
		if max(found.Box[2], found.Box[3]) <= d.Brush {
			reading.Digits[i].Sure = false
		}
	}
	return reading, err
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
	slices.SortStableFunc(marks, func(a, b mark) int { return cmp.Compare(a.centre()[0], b.centre()[0]) })
	crowded := len(marks) > MaxPieces/5 // then it is shading, and not worth a closer look
	var joined []mark
	for _, m := range marks {
		for len(joined) > 0 {
			last := joined[len(joined)-1]
			if overlap(last.Box, m.Box) < 0.8 || !crowded && !touch(last, m) {
				break
			}
			m, joined = mark{m.union(last.Box), append(last.strokes, m.strokes...)}, joined[:len(joined)-1]
		}
		joined = append(joined, m)
	}
	return joined
}

// touch reports whether two marks would run into each other if they were framed together.
func touch(a, b mark) bool {
	box := a.union(b.Box)
	if gap := max(a.Left-b.Right, b.Left-a.Right); gap > box.Size()/fit {
		return false
	}
	place := box.fitted(fit, Point{middle, middle})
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
