package scan

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/ink/geometry"
)

// Component is a connected component: inked pixels of a picture that touch one
// another, by a side or a corner. Its box holds whole pixels.
type Component struct {
	geometry.Box
	Pixels []Pixel
	Edges  int  // sides of its pixels that face paper
	Peak   byte // the largest value of its pixels
}

// Pixel is a place in a picture, and how much ink is there.
type Pixel struct {
	X, Y  int16
	Value byte
}

// Add puts one more pixel in the component. It leaves Edges as it is.
func (b *Component) Add(p Pixel) {
	if x, y := float64(p.X), float64(p.Y); len(b.Pixels) == 0 {
		b.Box = geometry.Box{Left: x, Top: y, Right: x + 1, Bottom: y + 1}
	} else if x < b.Left || y < b.Top || x >= b.Right || y >= b.Bottom {
		b.Box = b.Union(geometry.Box{Left: x, Top: y, Right: x + 1, Bottom: y + 1})
	}
	b.Pixels, b.Peak = append(b.Pixels, p), max(b.Peak, p.Value)
}

// findComponents returns the connected components of the pixels above a threshold, by flood fill.
func findComponents(ink plane, threshold byte) (components []Component) {
	seen := make([]bool, len(ink.values))
	for start, v := range ink.values {
		if v <= threshold || seen[start] {
			continue
		}
		var b Component
		seen[start] = true
		b.Add(Pixel{int16(start % ink.width), int16(start / ink.width), v})
		for next := 0; next < len(b.Pixels); next++ {
			for around := range 9 {
				x, y := int(b.Pixels[next].X)+around%3-1, int(b.Pixels[next].Y)+around/3-1
				i := y*ink.width + x
				if x < 0 || x >= ink.width || y < 0 || y >= ink.height || ink.values[i] <= threshold {
					b.Edges += around % 2 // the odd ones are not diagonal
				} else if !seen[i] {
					seen[i] = true
					b.Add(Pixel{int16(x), int16(y), ink.values[i]})
				}
			}
		}
		components = append(components, b)
	}
	return components
}

// Components returns the connected components of a bitmap of clean ink, in which 0 is
// bare paper. It leaves out only what is faint or tiny.
func Components(width, height int, ink []byte) []Component {
	return strongComponents(plane{width, height, ink})
}

// Enlarged is [Components] for a bitmap that is first made twice as wide and high.
func Enlarged(width, height int, ink []byte) []Component {
	return strongComponents(plane{width, height, ink}.doubled())
}

// strongComponents returns the components that are neither faint nor tiny.
func strongComponents(ink plane) []Component {
	level := inkLevel(ink)
	if level < faintest {
		return nil
	}
	return slices.DeleteFunc(findComponents(ink, byte(level*3/10)), func(b Component) bool {
		return int(b.Peak) < level*45/100 || len(b.Pixels) < 6
	})
}

// writing returns the components that may have been written.
func writing(ink plane) []Component {
	return slices.DeleteFunc(strongComponents(ink), func(b Component) bool { return b.isBorder(ink) || b.cutsCorner(ink) })
}

// isBorder reports whether nearly all of a component lies along the picture's edges.
func (b Component) isBorder(ink plane) bool {
	margin, near := min(ink.width, ink.height)/25+1, 0
	for _, p := range b.Pixels {
		if x, y := int(p.X), int(p.Y); min(x, y, ink.width-1-x, ink.height-1-y) < margin {
			near++
		}
	}
	return near > len(b.Pixels)*9/10
}

// cutsCorner reports whether a component is a ruled line that leaves the picture by a
// neighbouring edge, and so was not found to run right across.
func (b Component) cutsCorner(ink plane) bool {
	width, height := float64(ink.width), float64(ink.height)
	inCorner := (b.Left == 0 || b.Right == width) && (b.Top == 0 || b.Bottom == height)
	return inCorner && (b.Width() > 6*b.Height() && b.Height() < height/4 || b.Height() > 6*b.Width() && b.Width() < width/4)
}

// withoutBoxes removes boxes and rings that have been drawn around the writing.
func withoutBoxes(components []Component) []Component {
	slices.SortStableFunc(components, func(a, b Component) int { return cmp.Compare(len(b.Pixels), len(a.Pixels)) })
	components = components[:min(len(components), 250)]
	return slices.DeleteFunc(slices.Clone(components), func(outer Component) bool {
		return slices.ContainsFunc(components, func(inner Component) bool {
			return inner.Height() > 0.35*outer.Height() && outer.surrounds(inner)
		})
	})
}

// surrounds reports whether b has ink beyond all four sides of inner, and none near its middle.
func (b Component) surrounds(inner Component) bool {
	if b.Left >= inner.Left || b.Top >= inner.Top || b.Right <= inner.Right || b.Bottom <= inner.Bottom {
		return false
	}
	return !slices.ContainsFunc(b.Pixels, func(p Pixel) bool {
		x, y := float64(p.X), float64(p.Y)
		return x >= inner.Left && x < inner.Right && y >= inner.Top && y < inner.Bottom
	})
}

// prominence grows with how heavy, strong and central a component is.
func (b Component) prominence(ink plane) float64 {
	centre := b.Centre()
	off := math.Hypot(centre[0]/float64(ink.width)-0.5, centre[1]/float64(ink.height)-0.5)
	return math.Sqrt(math.Sqrt(float64(len(b.Pixels)))) * float64(b.Peak) * (1 - off)
}

// Join returns several components as one.
func Join(components ...Component) Component {
	all := Component{Box: geometry.NoBox}
	for _, b := range components {
		all.Box, all.Edges, all.Peak = all.Union(b.Box), all.Edges+b.Edges, max(all.Peak, b.Peak)
		all.Pixels = append(all.Pixels, b.Pixels...)
	}
	return all
}

// Thickness returns the mean width of the component's strokes. A stroke has two edges,
// and a slanted edge is a staircase, 4/π times as long on average.
func (b Component) Thickness() float64 {
	return 2 * float64(len(b.Pixels)) / (float64(b.Edges) * math.Pi / 4)
}

// withoutShadows removes what comes in from the picture's edge and is far thicker than the pen.
func withoutShadows(components []Component, ink plane) []Component {
	atEdge := func(b Component) bool {
		return b.Left == 0 || b.Top == 0 || int(b.Right) == ink.width || int(b.Bottom) == ink.height
	}
	inner := Join(slices.DeleteFunc(slices.Clone(components), atEdge)...)
	return slices.DeleteFunc(components, func(b Component) bool {
		return atEdge(b) && inner.Height() > b.Height()/2 && b.Thickness() > 3*inner.Thickness()
	})
}
