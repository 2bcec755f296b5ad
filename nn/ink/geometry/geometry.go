// Package geometry has the points, strokes and boxes that the other ink packages share.
package geometry

import "math"

// Point is x and y, in any unit, with y downward.
type Point [2]float64

// Stroke is the path of the pen from touching down to lifting.
type Stroke []Point

// Box is a rectangle with upright sides.
type Box struct {
	Left, Top, Right, Bottom float64
}

// NoBox holds nothing: its union with any box is that box.
var NoBox = Box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}

// Bounds returns the smallest box around the strokes.
func Bounds(strokes ...Stroke) Box {
	box := NoBox
	for _, stroke := range strokes {
		for _, p := range stroke {
			box = box.Including(p)
		}
	}
	return box
}

// BoxAt returns the box with this x, y, width and height.
func BoxAt(place [4]float64) Box {
	return Box{place[0], place[1], place[0] + place[2], place[1] + place[3]}
}

// Place returns the box's x, y, width and height.
func (b Box) Place() [4]float64 { return [4]float64{b.Left, b.Top, b.Width(), b.Height()} }

// Width returns the distance from left to right.
func (b Box) Width() float64 { return b.Right - b.Left }

// Height returns the distance from top to bottom.
func (b Box) Height() float64 { return b.Bottom - b.Top }

// Size returns the longer side.
func (b Box) Size() float64 { return max(b.Width(), b.Height()) }

// Centre returns the point in the middle.
func (b Box) Centre() Point { return Point{(b.Left + b.Right) / 2, (b.Top + b.Bottom) / 2} }

// Union returns the smallest box around both.
func (b Box) Union(c Box) Box {
	return Box{min(b.Left, c.Left), min(b.Top, c.Top), max(b.Right, c.Right), max(b.Bottom, c.Bottom)}
}

// Including returns the smallest box around this one and a point.
func (b Box) Including(p Point) Box {
	if b.Contains(p) {
		return b
	}
	return b.Union(Box{p[0], p[1], p[0], p[1]})
}

// Contains reports whether p is inside the box or on its edge.
func (b Box) Contains(p Point) bool {
	return p[0] >= b.Left && p[0] <= b.Right && p[1] >= b.Top && p[1] <= b.Bottom
}

// Gaps returns the space between two boxes, across and down. It is negative where they overlap.
func (b Box) Gaps(c Box) (x, y float64) {
	return max(b.Left, c.Left) - min(b.Right, c.Right), max(b.Top, c.Top) - min(b.Bottom, c.Bottom)
}

// Overlap returns the share of the narrower box's width that lies within the other's.
func (b Box) Overlap(c Box) float64 {
	gap, _ := b.Gaps(c)
	if !(gap <= 0) {
		return 0
	}
	if narrower := min(b.Width(), c.Width()); narrower > 0 {
		return -gap / narrower
	}
	return 1
}

// Fitted returns the function that scales the box to a size and centres it on a point.
func (b Box) Fitted(size float64, to Point) func(Point) Point {
	from, scale := b.Centre(), 0.0
	if b.Size() > 1/MaxCoordinate {
		scale = size / b.Size()
	}
	return func(p Point) Point { return Point{to[0] + (p[0]-from[0])*scale, to[1] + (p[1]-from[1])*scale} }
}

// MaxCoordinate keeps the squares of distances finite.
const MaxCoordinate = 1e100

// Distance returns how far p is from the line between a and b.
func Distance(p, a, b Point) float64 {
	x, y, dx, dy := p[0]-a[0], p[1]-a[1], b[0]-a[0], b[1]-a[1]
	if along, length := x*dx+y*dy, dx*dx+dy*dy; along >= length {
		x, y = x-dx, y-dy
	} else if along > 0 {
		x, y = x-dx*along/length, y-dy*along/length
	}
	return math.Sqrt(x*x + y*y)
}
