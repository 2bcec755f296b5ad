package scan

import "slices"

// withoutClutter removes the components that were not written: borders, dotted lines, shadows, and rings around the writing.
func withoutClutter(components []Component, ink plane) []Component {
	return withoutRings(withoutShadows(withoutDashes(withoutBorders(components, ink)), ink))
}

func withoutBorders(components []Component, ink plane) []Component {
	bars := those(components, func(b Component) bool { return b.isBar(ink) })
	return slices.DeleteFunc(components, func(b Component) bool {
		onBar := slices.ContainsFunc(bars, func(bar Component) bool { return bar.Contains(b.Centre()) })
		return onBar || b.isBorder(ink) || b.cutsCorner(ink)
	})
}

// isBar reports whether a component is a solid band along one edge, such as a window's toolbar or the table under a sheet.
func (b Component) isBar(ink plane) bool {
	width, height := float64(ink.width), float64(ink.height)
	across := b.Width() > 0.8*width && (b.Bottom < height/4 || b.Top > 3*height/4)
	down := b.Height() > 0.8*height && b.Height() > width/2 && (b.Right < width/4 || b.Left > 3*width/4)
	return (across || down) && b.atEdge(ink) && float64(len(b.Pixels)) > 0.6*b.Width()*b.Height()
}

func (b Component) atEdge(ink plane) bool {
	return b.Left == 0 || b.Top == 0 || int(b.Right) == ink.width || int(b.Bottom) == ink.height
}

// isBorder reports whether a component is a long line or a sliver that lies along the picture's edges.
func (b Component) isBorder(ink plane) bool {
	side := min(ink.width, ink.height)
	sliver := b.atEdge(ink) && min(b.Width(), b.Height()) < 2*b.Thickness()
	if !sliver && b.Size() < float64(side)/4 {
		return false
	}
	margin := side/25 + 1
	along := count(b.Pixels, func(p Pixel) bool {
		x, y := int(p.X), int(p.Y)
		return min(x, y, ink.width-1-x, ink.height-1-y) < margin
	})
	return along > len(b.Pixels)*9/10
}

// cutsCorner reports whether a component is a ruled line that leaves the picture by a
// neighbouring edge, and so was not found to run right across.
func (b Component) cutsCorner(ink plane) bool {
	width, height := float64(ink.width), float64(ink.height)
	inCorner := (b.Left == 0 || b.Right == width) && (b.Top == 0 || b.Bottom == height)
	across := b.Width() > 6*b.Height() && b.Height() < height/4
	down := b.Height() > 6*b.Width() && b.Width() < width/4 && b.Height() < 0.8*height
	return inCorner && (across || down)
}

// withoutShadows removes what comes in from the picture's edge and is far thicker than the pen.
func withoutShadows(components []Component, ink plane) []Component {
	inner := those(components, func(b Component) bool { return !b.atEdge(ink) })
	pen, height := penWidth(inner), writingHeight(inner)
	return slices.DeleteFunc(components, func(b Component) bool {
		return b.atEdge(ink) && height > 5*pen && b.Thickness() > 3*pen && (height > b.Height()/2 || b.Thickness() > 8*pen)
	})
}

// withoutRings removes boxes and rings that have been drawn around the writing.
func withoutRings(components []Component) []Component {
	if len(components) > mostLines {
		return components
	}
	return slices.DeleteFunc(slices.Clone(components), func(outer Component) bool {
		// One turn of the pen has an outer and an inner edge, each as long as the box around it.
		if float64(outer.Edges) > 5.5*(outer.Width()+outer.Height()) {
			return false
		}
		inside, tallest := 0, 0.0
		for _, inner := range components {
			if inner.Height() > 3*inner.Thickness() && outer.surrounds(inner) {
				inside, tallest = inside+1, max(tallest, inner.Height())
			}
		}
		return tallest > 0.35*outer.Height() || inside >= 4
	})
}

// surrounds reports whether b has ink above, below and on both sides of inner, and none in its box.
func (b Component) surrounds(inner Component) bool {
	if b.Left >= inner.Left || b.Top >= inner.Top || b.Right <= inner.Right || b.Bottom <= inner.Bottom {
		return false
	}
	var above, below, left, right bool
	for _, p := range b.Pixels {
		x, y := float64(p.X), float64(p.Y)
		inColumn, inRow := x >= inner.Left && x < inner.Right, y >= inner.Top && y < inner.Bottom
		if inColumn && inRow {
			return false
		}
		above, below = above || inColumn && y < inner.Top, below || inColumn && y >= inner.Bottom
		left, right = left || inRow && x < inner.Left, right || inRow && x >= inner.Right
	}
	return above && below && left && right
}
