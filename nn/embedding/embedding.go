// Package embedding lays examples out in a plane, so that those with similar numbers lie close together.
// It never sees their labels.
//
// The steps are a file each. A [Sketch] shortens a long example, principal components shorten it further,
// each example's nearest neighbours are found, and a layout in the manner of UMAP draws neighbours together.
// Nothing is left to chance: the same examples and the same earlier map give the same map.
package embedding

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// Map is examples laid out in a plane. Examples of two numbers are simply those points.
type Map struct {
	Layout
	Nearest []int // for each point, the nearest other one in the plane

	space       space
	coordinates []float32 // of each example in that space
}

// New lays out sketches of a width, given one after another. The map stays as
// close as it can to an earlier layout of the same examples, if that has any points.
func New(sketches []float32, width int, earlier Layout) *Map {
	m := &Map{space: space{width: width}}
	sketches = finite(sketches)
	if m.Exact() {
		m.Points = sketches
	} else {
		m.space, m.coordinates = principalSpace(sketches, width)
		m.Layout = layOut(m.coordinates, m.space.size(), earlier)
	}
	m.Nearest = nearestInPlane(m.Points)
	return m
}

// Exact reports whether the points are the examples themselves.
func (m *Map) Exact() bool { return m.space.width == 2 }

// Purity returns the share of the points whose nearest neighbour in the plane has their label.
func (m *Map) Purity(labels []uint16) float64 {
	same := 0
	for i, nearest := range m.Nearest {
		if nearest != i && labels[nearest] == labels[i] {
			same++
		}
	}
	return float64(same) / float64(len(m.Nearest))
}

// Numbers returns the whole map as one list, for [FromNumbers].
func (m *Map) Numbers() []float32 {
	numbers := []float32{float32(len(m.Nearest)), float32(m.space.width), m.Strain}
	for _, nearest := range m.Nearest {
		numbers = append(numbers, float32(nearest))
	}
	return slices.Concat(numbers, m.Points, m.space.mean, m.space.axes, m.coordinates)
}

// FromNumbers returns the map that gave some numbers.
func FromNumbers(numbers []float32) *Map {
	take := func(n int) (first []float32) {
		first, numbers = numbers[:n], numbers[n:]
		return first
	}
	head := take(3)
	count, width := int(head[0]), int(head[1])
	m := &Map{Layout: Layout{Strain: head[2]}, space: space{width: width}}
	for _, nearest := range take(count) {
		m.Nearest = append(m.Nearest, int(nearest))
	}
	if m.Points = take(2 * count); !m.Exact() {
		m.space.mean, m.space.axes = take(width), take(width*m.space.size())
		m.coordinates = numbers
	}
	return m
}

// finite returns a copy with zeros for what has overflowed, as the values of a diverged network have.
func finite(numbers []float32) []float32 {
	numbers = append(kernel.Floats(len(numbers))[:0], numbers...)
	for i, v := range numbers {
		if !(v > -1e30 && v < 1e30) {
			numbers[i] = 0
		}
	}
	return numbers
}
