package ink

import (
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink/raster"
)

// Frame is a digit as a network sees it: 0 is background and 255 is ink.
type Frame [digit.Pixels]byte

// PenWidth is the width of a typical stroke in MNIST, in pixels.
const PenWidth = 2.3

const (
	// fit is the longer side of a digit in MNIST, in pixels.
	fit = 20

	// middle is where MNIST puts the centre of mass. Pixel (i, j) is centred on (i, j).
	middle = 14
)

// FrameStrokes draws strokes as MNIST would show them, with a pen so many pixels
// wide. It joins their points with straight lines, so it makes no difference how
// large they are, where they lie or how densely they were sampled.
func FrameStrokes(strokes []Stroke, pen float64) *Frame {
	return style{size: fit, pen: pen, byMass: true}.frameStrokes(strokes)
}

// centred has paint draw around a point, measures the centre of mass, and has it
// draw again where that comes to the middle.
func centred(paint func(f *Frame, around Point)) *Frame {
	f := new(Frame)
	paint(f, Point{middle, middle})
	var mass, x, y int
	for i, v := range f {
		mass, x, y = mass+int(v), x+int(v)*(i%digit.Side), y+int(v)*(i/digit.Side)
	}
	if mass > 0 {
		*f = Frame{}
		paint(f, Point{2*middle - float64(x)/float64(mass), 2*middle - float64(y)/float64(mass)})
	}
	return f
}

func (f *Frame) bitmap() raster.Bitmap {
	return raster.Bitmap{Width: digit.Side, Height: digit.Side, Values: f[:]}
}

// Framing is the steps by which a drawing on a page becomes a frame. With none of
// them, the frame is the whole page, shrunk.
type Framing struct {
	Crop   bool // look only at the box around the ink
	Scale  bool // give the ink the framing's size and pen
	Centre bool // put its centre of mass, or its box, in the middle
}

// Apply frames strokes that were drawn on a page with a brush. With every step,
// it is [Drawing.Frame] in the framing of that name.
func (steps Framing) Apply(strokes []Stroke, page Box, brush float64, framing string) *Frame {
	s := styleOf(framing)
	box, shrink := Bounds(strokes...), digit.Side/page.Size()
	size, pen, place := box.Size()*shrink, brush*shrink, page.Fitted(digit.Side, Point{middle, middle})(box.Centre())
	if steps.Scale {
		size, pen = s.size-s.pen, s.pen
	}
	if steps.Crop {
		place = Point{middle, middle}
	}
	paint := func(f *Frame, around Point) { f.bitmap().Draw(strokes, pen, box.Fitted(size, around)) }
	if steps.Centre {
		return s.place(paint)
	}
	f := new(Frame)
	paint(f, place)
	return f
}
