package scene

import "math"

// Point is a place, measured from the top left corner.
type Point struct{ X, Y float64 }

// Distance returns how far it is to another point.
func (p Point) Distance(to Point) float64 { return math.Hypot(to.X-p.X, to.Y-p.Y) }

// Toward returns the point that lies a share of the way to another.
func (p Point) Toward(to Point, share float64) Point {
	return Point{p.X + share*(to.X-p.X), p.Y + share*(to.Y-p.Y)}
}

// Box is a rectangle, given by its top left corner and its size.
type Box struct{ X, Y, Width, Height float64 }

// Square returns the box of a side around a point.
func Square(centre Point, side float64) Box {
	return Box{centre.X - side/2, centre.Y - side/2, side, side}
}

// Right returns the X of the right edge.
func (b Box) Right() float64 { return b.X + b.Width }

// Bottom returns the Y of the bottom edge.
func (b Box) Bottom() float64 { return b.Y + b.Height }

// Centre returns the middle of the box.
func (b Box) Centre() Point { return Point{b.X + b.Width/2, b.Y + b.Height/2} }

// Contains reports whether a point is in the box.
func (b Box) Contains(p Point) bool {
	return p.X >= b.X && p.X < b.Right() && p.Y >= b.Y && p.Y < b.Bottom()
}

// Inset moves every edge inward, or outward by a negative margin.
func (b Box) Inset(margin float64) Box {
	return Box{b.X + margin, b.Y + margin, b.Width - 2*margin, b.Height - 2*margin}
}

// Cell returns one cell of the box, when it is divided into a grid.
func (b Box) Cell(columns, rows, x, y int) Box {
	width, height := b.Width/float64(columns), b.Height/float64(rows)
	return Box{b.X + float64(x)*width, b.Y + float64(y)*height, width, height}
}

// CellAt returns the cell of that grid which is nearest to a point.
func (b Box) CellAt(columns, rows int, p Point) (x, y int) {
	x, y = int((p.X-b.X)/b.Width*float64(columns)), int((p.Y-b.Y)/b.Height*float64(rows))
	return min(max(x, 0), columns-1), min(max(y, 0), rows-1)
}

// Controls returns the two control points that make the link a cubic Bézier curve.
func (l Link) Controls() (first, second Point) {
	middle := l.From.Toward(l.To, 0.5)
	if l.Down {
		return Point{l.From.X, middle.Y}, Point{l.To.X, middle.Y}
	}
	return Point{middle.X, l.From.Y}, Point{middle.X, l.To.Y}
}

// At returns a point of the link, from its start at t = 0 to its end at t = 1, by de Casteljau's algorithm.
func (l Link) At(t float64) Point {
	first, second := l.Controls()
	a, b, c := l.From.Toward(first, t), first.Toward(second, t), second.Toward(l.To, t)
	return a.Toward(b, t).Toward(b.Toward(c, t), t)
}
