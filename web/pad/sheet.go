// Package pad is the drawing pad: an Ebiten game that gathers strokes and paints
// them. It runs in a frame of its own, and reports every point to the page,
// which keeps the strokes and has them read.
package pad

import (
	"image"
	"math"
)

// Point is x and y, with y downward.
type Point = [2]float64

// sheet is the strokes so far, and the pointer that is drawing the last of them.
type sheet struct {
	strokes [][]Point
	drawing bool
	pointer int

	// moved is the points between which the paths have changed since they were last painted.
	moved []Point
}

// down starts a stroke, unless another pointer, such as a second finger, is
// already drawing. Like move and up, it reports whether it acted.
func (s *sheet) down(pointer int, p Point) bool {
	if s.drawing {
		return false
	}
	s.drawing, s.pointer, s.strokes = true, pointer, append(s.strokes, []Point{p})
	s.moved = append(s.moved, p)
	return true
}

func (s *sheet) move(pointer int, points []Point) bool {
	if !s.drawing || pointer != s.pointer {
		return false
	}
	last := &s.strokes[len(s.strokes)-1]
	if len(points) > 0 { // the old end becomes a corner, which is rounded from the point before it
		s.moved = append(append(s.moved, (*last)[max(0, len(*last)-2):]...), points...)
	}
	*last = append(*last, points...)
	return true
}

func (s *sheet) up(pointer int) bool {
	acted := s.move(pointer, nil)
	s.drawing = s.drawing && !acted
	return acted
}

// bounds returns the pixels within a margin of the box around some points, at so many pixels to a unit.
func bounds(points []Point, margin, scale float64) (box image.Rectangle) {
	down := func(v float64) int { return int(math.Floor((v - margin) * scale)) }
	up := func(v float64) int { return int(math.Ceil((v + margin) * scale)) }
	for _, p := range points {
		box = box.Union(image.Rect(down(p[0]), down(p[1]), up(p[0]), up(p[1])))
	}
	return box
}

// smooth returns the path to paint for a stroke. A quick hand leaves points far
// apart, so each corner is replaced by a curve, which stays within a brush's
// width of it.
func smooth(stroke []Point, brush float64) []Point {
	path := []Point{stroke[0]}
	for i := 1; i < len(stroke)-1; i++ {
		corner := stroke[i]
		from, to := toward(corner, stroke[i-1], brush), toward(corner, stroke[i+1], brush)
		steps := math.Ceil((distance(from, corner) + distance(corner, to)) / 4)
		for step := 0.0; step <= steps && steps > 0; step++ {
			t := step / steps
			path = append(path, between(between(from, corner, t), between(corner, to, t), t))
		}
	}
	return append(path, stroke[len(stroke)-1])
}

// toward returns the point half-way from a to b, or a brush's width along if that is nearer.
func toward(a, b Point, brush float64) Point { return between(a, b, min(0.5, brush/distance(a, b))) }

func between(a, b Point, t float64) Point { return Point{a[0] + t*(b[0]-a[0]), a[1] + t*(b[1]-a[1])} }

func distance(a, b Point) float64 { return math.Hypot(b[0]-a[0], b[1]-a[1]) }
