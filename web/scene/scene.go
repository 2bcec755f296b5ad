// Package scene describes a picture as a list of shapes. A picture is worked out here in plain Go, where a
// test can compare it with the network, and web/ui/canvas paints it.
package scene

// Frame is what a scene is drawn for. Lengths are CSS pixels at the usual size of type. Where the type is
// larger, as in Present, the frame is smaller and the painter enlarges it.
type Frame struct {
	Width, Height float64
	Elapsed       float64 // seconds since the last frame if that was Moving, and otherwise 0
	Still         bool    // the user asks for reduced motion
}

// Scene is shapes, painted in order.
type Scene struct {
	Shapes   []Shape
	Height   float64 // that it needs, if that is more than the style sheet gives it
	Moving   bool    // it wants another frame
	Interval float64 // the least seconds until that, where a slower picture leaves time for other work
}

// Add puts shapes on top.
func (s *Scene) Add(shapes ...Shape) { s.Shapes = append(s.Shapes, shapes...) }

// Shape is a [Line], [Link], [Rect], [Circle], [Text] or [Image]. Neighbours in a scene
// that have the same [Style] are painted at once, which is much faster.
type Shape interface{ write(*Script) }

// Style is how an outline is painted. The zero colour paints nothing.
type Style struct {
	Fill, Stroke Colour
	Thickness    float64 // of the stroke; 0 means 1
	Dashed       bool
}

// Line joins points. If it has a fill, it is a polygon.
type Line struct {
	Points []Point
	Style
}

// Link is an S-shaped curve that is level at both ends, or upright if it runs Down.
type Link struct {
	From, To Point
	Down     bool
	Style
}

// Rect is a box, with corners of a radius.
type Rect struct {
	Box
	Radius float64
	Style
}

// Circle is a disc or a ring.
type Circle struct {
	Centre Point
	Radius float64
	Style
}

// Text is one line of words, centred on At.Y.
type Text struct {
	At          Point
	Words       string
	Size        float64 // 0 means 13
	Colour      Colour  // the zero colour means Ink
	Align       Align
	Bold, Serif bool
	MaxWidth    float64 // beyond which it is cut short with an ellipsis; 0 means no limit
}

// Align says which part of a text is at its point.
type Align int

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Image is a grid of numbers, row by row, stretched over a box. Zero is transparent, Full has
// the whole of the colour Above, and −Full that of Below.
type Image struct {
	Box
	Columns      int
	Values       []float32
	Full         float32
	Above, Below Colour // the zero colours mean Positive and Negative
	Smooth       bool   // blend the cells when they are enlarged
}

// Drawing returns an image of a square of pixels, as ink of a colour.
func Drawing(box Box, side int, pixels []byte, ink Colour) Image {
	values := make([]float32, len(pixels))
	for i, p := range pixels {
		values[i] = float32(p)
	}
	return Image{Box: box, Columns: side, Values: values, Full: 255, Above: ink}
}

// All returns a scene's shapes of one type.
func All[S Shape](s *Scene) (shapes []S) {
	for _, shape := range s.Shapes {
		if wanted, ok := shape.(S); ok {
			shapes = append(shapes, wanted)
		}
	}
	return shapes
}
