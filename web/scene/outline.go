package scene

import (
	"math"
	"strconv"
)

// Outlined is a shape that is painted along an outline.
type Outlined interface {
	Look() Style

	// AppendOutline adds the outline to the data of an SVG path.
	AppendOutline(path []byte) []byte
}

// Look returns the style itself, for the shapes that embed one.
func (s Style) Look() Style { return s }

// AppendOutline implements [Outlined].
func (l Line) AppendOutline(path []byte) []byte {
	verb := byte('M')
	for _, p := range l.Points {
		path, verb = command(path, verb, p.X, p.Y), 'L'
	}
	return path
}

// AppendOutline implements [Outlined].
func (l Link) AppendOutline(path []byte) []byte {
	first, second := l.Controls()
	return command(command(path, 'M', l.From.X, l.From.Y), 'C', first.X, first.Y, second.X, second.Y, l.To.X, l.To.Y)
}

// AppendOutline implements [Outlined].
func (r Rect) AppendOutline(path []byte) []byte {
	radius := min(r.Radius, r.Width/2, r.Height/2)
	across, down := r.Width-2*radius, r.Height-2*radius
	path = command(path, 'M', r.X+radius, r.Y)
	path = arc(command(path, 'h', across), radius, radius, radius)
	path = arc(command(path, 'v', down), radius, -radius, radius)
	path = arc(command(path, 'h', -across), radius, -radius, -radius)
	path = arc(command(path, 'v', -down), radius, radius, -radius)
	return append(path, 'z')
}

// AppendOutline implements [Outlined].
func (c Circle) AppendOutline(path []byte) []byte {
	r := math.Round(10*c.Radius) / 10 // so that each arc is exactly half of the circle
	path = command(path, 'M', c.Centre.X-r, c.Centre.Y)
	return append(arc(arc(path, r, 2*r, 0), r, -2*r, 0), 'z')
}

// arc turns clockwise to a point that is dx and dy away.
func arc(path []byte, radius, dx, dy float64) []byte {
	if radius <= 0 {
		return path
	}
	return command(append(command(path, 'a', radius, radius), "0 0 1"...), ' ', dx, dy)
}

// command writes numbers as whole hundredths, such as 150e-2, which is far quicker than formatting a float.
func command(path []byte, verb byte, numbers ...float64) []byte {
	path = append(path, verb)
	for _, n := range numbers {
		path = append(strconv.AppendInt(path, int64(math.Round(100*n)), 10), "e-2 "...)
	}
	return path
}
