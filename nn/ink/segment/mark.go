// Package segment divides ink into lines, and lines into characters.
//
// No rule about gaps can say where a character ends: the two strokes of a 4 may lie further apart
// than the digits of 11, and the zeros of 1000 may be one stroke. So a line is first cut into too
// many pieces (over-segmentation). Every plausible run of pieces is then scored by networks, and
// dynamic programming finds the likeliest way to cover the line with runs.
//
// Read the files in this order: mark.go, layout.go, line.go, slant.go, window.go, seam.go, digits.go,
// costs.go, lattice.go.
package segment

import (
	"math"
	"slices"
	"sort"

	"github.com/inkling-nn/inkling/nn/ink/geometry"
	"github.com/inkling-nn/inkling/nn/ink/judge"
	"github.com/inkling-nn/inkling/nn/ink/scan"
)

// Mark is some ink: strokes from a pen, or pixels from a picture.
type Mark struct {
	geometry.Box
	Strokes   []geometry.Stroke
	Component scan.Component

	corrected bool       // the user has said that it is one character,
	kind      judge.Kind // of this kind
}

// FromStrokes returns a mark for each stroke that has a point.
func FromStrokes(strokes []geometry.Stroke) (marks []Mark) {
	for i, stroke := range strokes {
		if len(stroke) > 0 {
			marks = append(marks, Mark{Box: geometry.Bounds(stroke), Strokes: strokes[i : i+1]})
		}
	}
	return marks
}

// FromComponents returns a mark for each component.
func FromComponents(components []scan.Component) (marks []Mark) {
	for _, c := range components {
		marks = append(marks, Mark{Box: c.Box, Component: c})
	}
	return marks
}

// Join returns several marks as one.
func Join(marks ...Mark) Mark {
	if len(marks) == 1 {
		return marks[0]
	}
	all := Mark{Box: boundsOf(marks)}
	var components []scan.Component
	for _, m := range marks {
		all.Strokes = append(all.Strokes, m.Strokes...)
		if len(m.Component.Pixels) > 0 {
			components = append(components, m.Component)
		}
	}
	all.Component = scan.Join(components...)
	return all
}

func boundsOf(marks []Mark) geometry.Box {
	box := geometry.NoBox
	for _, m := range marks {
		box = box.Union(m.Box)
	}
	return box
}

// boundsOn returns the box around the mark when each of its points has been moved.
func (m Mark) boundsOn(place func(geometry.Point) geometry.Point) geometry.Box {
	box := geometry.NoBox
	for _, stroke := range m.Strokes {
		for _, p := range stroke {
			box = box.Including(place(p))
		}
	}
	for _, p := range m.Component.Pixels {
		box = box.Including(place(centreOf(p)))
	}
	return box
}

func sortAcross(marks []Mark) {
	sort.SliceStable(marks, func(i, j int) bool { return marks[i].Centre()[0] < marks[j].Centre()[0] })
}

// Correct makes the ink in a box one character of a kind, whatever it looks like. A mark is
// in the box if its centre is. Of a mark that runs right through the box, only that part is.
func Correct(marks []Mark, box geometry.Box, kind judge.Kind) (corrected []Mark) {
	var inside []Mark
	for _, m := range marks {
		gapX, gapY := m.Gaps(box)
		runsThrough := !m.corrected && -gapX > 0.8*box.Width() && -gapY > 0.8*box.Height() && m.Width() > 1.25*box.Width()
		switch {
		case runsThrough:
			step := m.Size() / 500
			before, rest := m.split(step, func(p geometry.Point) bool { return p[0] < box.Left })
			part, after := rest.split(step, func(p geometry.Point) bool { return p[0] <= box.Right })
			inside, corrected = append(inside, part), append(corrected, before, after)
		case box.Contains(m.Centre()):
			inside = append(inside, m)
		default:
			corrected = append(corrected, m)
		}
	}
	one := Join(slices.DeleteFunc(inside, Mark.isEmpty)...)
	one.corrected, one.kind = true, kind
	return slices.DeleteFunc(append(corrected, one), Mark.isEmpty)
}

func (m Mark) isEmpty() bool { return len(m.Strokes) == 0 && len(m.Component.Pixels) == 0 }

// split divides a mark by the side on which each point is. It follows strokes in steps of a given length.
func (m Mark) split(step float64, isLeft func(geometry.Point) bool) (left, right Mark) {
	sideOf := func(p geometry.Point) *Mark {
		if isLeft(p) {
			return &left
		}
		return &right
	}
	for _, stroke := range m.Strokes {
		var current *Mark
		for _, p := range resampled(stroke, step) {
			if side := sideOf(p); side != current {
				current, side.Strokes = side, append(side.Strokes, nil)
			}
			last := &current.Strokes[len(current.Strokes)-1]
			*last = append(*last, p)
		}
	}
	for _, p := range m.Component.Pixels {
		sideOf(centreOf(p)).Component.Add(p)
	}
	for _, side := range []*Mark{&left, &right} {
		side.Box = geometry.Bounds(side.Strokes...)
		if count := len(side.Component.Pixels); count > 0 {
			side.Box, side.Component.Edges = side.Component.Box, max(m.Component.Edges*count/len(m.Component.Pixels), 1)
		}
	}
	return left, right
}

func centreOf(p scan.Pixel) geometry.Point {
	return geometry.Point{float64(p.X) + 0.5, float64(p.Y) + 0.5}
}

// resampled returns a stroke with points added where they are more than a step apart.
func resampled(stroke geometry.Stroke, step float64) geometry.Stroke {
	points := geometry.Stroke{stroke[0]}
	for i, to := range stroke[1:] {
		from := stroke[i]
		steps := math.Ceil(math.Hypot(to[0]-from[0], to[1]-from[1]) / step)
		for k := 1.0; k <= steps; k++ {
			points = append(points, geometry.Point{from[0] + (to[0]-from[0])*k/steps, from[1] + (to[1]-from[1])*k/steps})
		}
	}
	return points
}
