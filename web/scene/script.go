package scene

import (
	"cmp"
	"slices"
)

// Script is a scene as a list of numbers, so that it crosses to the browser at once: a call for each
// shape would take most of a frame. web/static/assets/page/painter.js reads it.
//
// Each command is a verb and then its arguments. A colour is its index in Words, and its opacity.
type Script struct {
	Numbers []float32
	Words   []string

	style Style // of the last outline
}

// The verbs, in the order in which the painter has them.
const (
	verbStyle = iota
	verbLine
	verbCurve
	verbRect
	verbCircle
	verbText
	verbImage
)

// Write replaces the script with that of a scene.
func (s *Script) Write(scene *Scene) {
	*s = Script{Numbers: s.Numbers[:0], Words: s.Words[:0]}
	for _, shape := range scene.Shapes {
		shape.write(s)
	}
}

func (s *Script) add(numbers ...float64) {
	for _, n := range numbers {
		s.Numbers = append(s.Numbers, float32(n))
	}
}

func (s *Script) addFlag(flag bool) {
	if flag {
		s.add(1)
	} else {
		s.add(0)
	}
}

func (s *Script) addWord(word string) {
	i := slices.Index(s.Words, word)
	if i < 0 {
		i, s.Words = len(s.Words), append(s.Words, word)
	}
	s.add(float64(i))
}

func (s *Script) addColour(c Colour) {
	s.addWord(c.CSS)
	s.add(c.Alpha)
}

// use begins another path, unless the last outline has the same style.
func (s *Script) use(style Style) {
	if style != s.style {
		s.style = style
		s.add(verbStyle)
		s.addColour(style.Fill)
		s.addColour(style.Stroke)
		s.add(cmp.Or(style.Thickness, 1))
		s.addFlag(style.Dashed)
	}
}

func (l Line) write(s *Script) {
	s.use(l.Style)
	s.add(verbLine, float64(len(l.Points)))
	for _, p := range l.Points {
		s.add(p.X, p.Y)
	}
}

func (l Link) write(s *Script) {
	first, second := l.Controls()
	s.use(l.Style)
	s.add(verbCurve, l.From.X, l.From.Y, first.X, first.Y, second.X, second.Y, l.To.X, l.To.Y)
}

func (r Rect) write(s *Script) {
	s.use(r.Style)
	s.add(verbRect, r.X, r.Y, r.Width, r.Height, max(r.Radius, 0))
}

func (c Circle) write(s *Script) {
	s.use(c.Style)
	s.add(verbCircle, c.Centre.X, c.Centre.Y, max(c.Radius, 0))
}

func (t Text) write(s *Script) {
	s.add(verbText, cmp.Or(t.Size, 13))
	s.addFlag(t.Bold)
	s.addFlag(t.Serif)
	s.add(float64(t.Align))
	s.addColour(cmp.Or(t.Colour, Ink))
	s.addWord(t.Words)
	s.add(t.MaxWidth, t.At.X, t.At.Y)
}

func (m Image) write(s *Script) {
	if len(m.Values) == 0 {
		return
	}
	s.add(verbImage, float64(m.Columns), float64(len(m.Values)/m.Columns), float64(m.Full))
	s.addColour(cmp.Or(m.Above, Positive))
	s.addColour(cmp.Or(m.Below, Negative))
	s.addFlag(m.Smooth)
	s.add(m.X, m.Y, m.Width, m.Height)
	s.Numbers = append(s.Numbers, m.Values[:len(m.Values)/m.Columns*m.Columns]...)
}
