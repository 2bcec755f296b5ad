package ink

import (
	"math"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink/geometry"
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

// draw paints strokes, moving each point to its place in the frame.
func (f *Frame) draw(strokes []Stroke, pen float64, place func(Point) Point) {
	const near = 0.2 // points closer than this add nothing but time
	for _, stroke := range strokes {
		if len(stroke) == 0 {
			continue
		}
		from := place(stroke[0])
		for i, p := range stroke {
			if to := place(p); math.Abs(to[0]-from[0])+math.Abs(to[1]-from[1]) > near || i == len(stroke)-1 {
				f.line(from, to, pen)
				from = to
			}
		}
	}
}

// line paints a line with round ends. A pixel's brightness falls from full to
// nothing as its centre crosses the line's edge.
func (f *Frame) line(a, b Point, pen float64) {
	reach := pen/2 + 0.5
	span := func(axis int) (from, to int) {
		return max(int(math.Ceil(min(a[axis], b[axis])-reach)), 0), min(int(max(a[axis], b[axis])+reach), digit.Side-1)
	}
	left, right := span(0)
	top, bottom := span(1)
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			if cover := reach - geometry.Distance(Point{float64(x), float64(y)}, a, b); cover > 0 {
				f[y*digit.Side+x] = max(f[y*digit.Side+x], byte(255*min(cover, 1)+0.5))
			}
		}
	}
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
	paint := func(f *Frame, around Point) { f.draw(strokes, pen, box.Fitted(size, around)) }
	if steps.Centre {
		return s.place(paint)
	}
	f := new(Frame)
	paint(f, place)
	return f
}
