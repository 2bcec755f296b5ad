package scan

import (
	"math"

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

// Join returns several components as one.
func Join(components ...Component) Component {
	all := Component{Box: geometry.NoBox}
	for _, b := range components {
		all.Box, all.Edges, all.Peak = all.Union(b.Box), all.Edges+b.Edges, max(all.Peak, b.Peak)
		all.Pixels = append(all.Pixels, b.Pixels...)
	}
	return all
}

// Thickness returns the mean width of the component's strokes.
func (b Component) Thickness() float64 { return strokeWidth(len(b.Pixels), b.Edges) }

// strokeWidth returns the mean width of strokes with so many pixels and edges. A stroke has
// two sides, and a slanted side is a staircase, 4/π times as long on average.
func strokeWidth(pixels, edges int) float64 {
	return 2 * float64(pixels) / (float64(edges) * math.Pi / 4)
}

// paint gives the component's pixels a value in a plane.
func (b Component) paint(on plane, value byte) {
	for _, p := range b.Pixels {
		on.row(int(p.Y))[p.X] = value
	}
}
