package ink

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink/geometry"
	"github.com/inkling-nn/inkling/nn/ink/segment"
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

// Read finds the characters in the drawing, and reads them line by line. If the
// network's classes are not characters, the whole drawing is one symbol.
func (d Drawing) Read(network *nn.Network) (reading Reading, err error) {
	if err := Check(d.Strokes); err != nil {
		return Reading{}, err
	}
	framing := network.Architecture().Framing
	if box := Bounds(d.Strokes...); box != geometry.NoBox && !class.Of(network).AreCharacters() {
		reading = readSymbol(network, d.Frame(framing), box)
	} else {
		frame := func(m segment.Mark) *Frame { return Drawing{Strokes: m.Strokes, Brush: d.Brush}.Frame(framing) }
		reading, err = readMarks(network, segment.FromStrokes(d.Strokes), d.Corrections, frame)
	}
	for i, found := range reading.Digits {
		if max(found.Box[2], found.Box[3]) <= d.Brush {
			reading.Digits[i].Sure = false
		}
	}
	return reading, err
}
