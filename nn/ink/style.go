package ink

import "github.com/inkling-nn/inkling/nn/fault"

// The ways to frame a symbol, by their names in a network's architecture and in a set of images.
const (
	MassFraming = ""    // MNIST's: 20 pixels across, with its centre of mass in the middle
	BoxFraming  = "box" // Quick, Draw!'s: 25 pixels across, with its box in the middle, in a finer pen
)

// style is the measurements of a framing, in pixels.
type style struct {
	size, pen float64 // the longer side of the ink, and the width of its lines
	byMass    bool
}

// CheckFraming returns an error unless a framing is known.
func CheckFraming(framing string) error {
	if framing != MassFraming && framing != BoxFraming {
		return fault.New("unknown-framing", "the framing %.40q is not one that this Inkling knows", framing)
	}
	return nil
}

func styleOf(framing string) style {
	if framing == BoxFraming {
		return style{size: 24.9, pen: 1.47}
	}
	return style{size: fit, pen: PenWidth, byMass: true}
}

// place has paint draw around the point that puts the ink where it belongs.
func (s style) place(paint func(f *Frame, around Point)) *Frame {
	if s.byMass {
		return centred(paint)
	}
	const between = middle - 0.5 // the two middle pixels
	f := new(Frame)
	paint(f, Point{between, between})
	return f
}

func (s style) frameStrokes(strokes []Stroke) *Frame {
	box := Bounds(strokes...)
	return s.place(func(f *Frame, around Point) { f.bitmap().Draw(strokes, s.pen, box.Fitted(s.size-s.pen, around)) })
}
