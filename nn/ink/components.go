package ink

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/ink/geometry"
)

// component is a connected component: inked pixels of a picture that touch one
// another, by a side or a corner. Its box holds whole pixels.
type component struct {
	Box
	pixels []inkPixel
	edges  int // sides of its pixels that face paper
	peak   byte
	bond   float64 // the cost of ending a digit just before it; see [piece]
}

type inkPixel struct {
	x, y  int16
	value byte
}

func (b *component) add(p inkPixel) {
	if x, y := float64(p.x), float64(p.y); len(b.pixels) == 0 {
		b.Box = Box{Left: x, Top: y, Right: x + 1, Bottom: y + 1}
	} else if x < b.Left || y < b.Top || x >= b.Right || y >= b.Bottom {
		b.Box = b.Union(Box{Left: x, Top: y, Right: x + 1, Bottom: y + 1})
	}
	b.pixels, b.peak = append(b.pixels, p), max(b.peak, p.value)
}

// findComponents returns the connected components of the pixels above a threshold, by flood fill.
func findComponents(ink plane, threshold byte) (components []component) {
	seen := make([]bool, len(ink.values))
	for start, v := range ink.values {
		if v <= threshold || seen[start] {
			continue
		}
		var b component
		seen[start] = true
		b.add(inkPixel{int16(start % ink.width), int16(start / ink.width), v})
		for next := 0; next < len(b.pixels); next++ {
			for around := range 9 {
				x, y := int(b.pixels[next].x)+around%3-1, int(b.pixels[next].y)+around/3-1
				i := y*ink.width + x
				if x < 0 || x >= ink.width || y < 0 || y >= ink.height || ink.values[i] <= threshold {
					b.edges += around % 2 // the odd ones are not diagonal
				} else if !seen[i] {
					seen[i] = true
					b.add(inkPixel{int16(x), int16(y), ink.values[i]})
				}
			}
		}
		components = append(components, b)
	}
	return components
}

// strongComponents returns the components that are neither faint nor tiny.
func strongComponents(ink plane) []component {
	level := inkLevel(ink)
	if level < faintest {
		return nil
	}
	return slices.DeleteFunc(findComponents(ink, byte(level*3/10)), func(b component) bool {
		return int(b.peak) < level*45/100 || len(b.pixels) < 6
	})
}

// writing returns the components that may have been written.
func writing(ink plane) []component {
	return slices.DeleteFunc(strongComponents(ink), func(b component) bool { return b.isBorder(ink) || b.cutsCorner(ink) })
}

// pictureLine returns the most prominent line of writing in a picture's ink.
func pictureLine(ink plane, s style) line {
	var l line
	components := splitWide(joinStacked(mainLine(withoutBoxes(writing(ink)), ink)))
	for _, b := range components {
		l.pieces = append(l.pieces, piece{b.Box, b.bond})
	}
	l.frame = func(from, to int) *Frame { return s.frameComponent(join(components[from:to]...)) }
	return l
}

// isBorder reports whether nearly all of a component lies along the picture's edges.
func (b component) isBorder(ink plane) bool {
	margin, near := min(ink.width, ink.height)/25+1, 0
	for _, p := range b.pixels {
		if x, y := int(p.x), int(p.y); min(x, y, ink.width-1-x, ink.height-1-y) < margin {
			near++
		}
	}
	return near > len(b.pixels)*9/10
}

// cutsCorner reports whether a component is a ruled line that leaves the picture by a
// neighbouring edge, and so was not found to run right across.
func (b component) cutsCorner(ink plane) bool {
	width, height := float64(ink.width), float64(ink.height)
	inCorner := (b.Left == 0 || b.Right == width) && (b.Top == 0 || b.Bottom == height)
	return inCorner && (b.Width() > 6*b.Height() && b.Height() < height/4 || b.Height() > 6*b.Width() && b.Width() < width/4)
}

// withoutBoxes removes boxes and rings that have been drawn around the writing.
func withoutBoxes(components []component) []component {
	slices.SortStableFunc(components, func(a, b component) int { return cmp.Compare(len(b.pixels), len(a.pixels)) })
	components = components[:min(len(components), MaxPieces/2)]
	return slices.DeleteFunc(slices.Clone(components), func(outer component) bool {
		return slices.ContainsFunc(components, func(inner component) bool {
			return inner.Height() > 0.35*outer.Height() && outer.surrounds(inner)
		})
	})
}

// surrounds reports whether b has ink beyond all four sides of inner, and none near its middle.
func (b component) surrounds(inner component) bool {
	if b.Left >= inner.Left || b.Top >= inner.Top || b.Right <= inner.Right || b.Bottom <= inner.Bottom {
		return false
	}
	return !slices.ContainsFunc(b.pixels, func(p inkPixel) bool {
		x, y := float64(p.x), float64(p.y)
		return x >= inner.Left && x < inner.Right && y >= inner.Top && y < inner.Bottom
	})
}

// prominence grows with how heavy, strong and central a component is.
func (b component) prominence(ink plane) float64 {
	centre := b.Centre()
	off := math.Hypot(centre[0]/float64(ink.width)-0.5, centre[1]/float64(ink.height)-0.5)
	return math.Sqrt(math.Sqrt(float64(len(b.pixels)))) * float64(b.peak) * (1 - off)
}

// mainLine starts from the component that is largest, strongest and most central, and
// adds those that are level with it or right next to it.
func mainLine(components []component, ink plane) []component {
	if len(components) == 0 {
		return nil
	}
	prominence := func(b component) float64 { return b.Height() * b.prominence(ink) }
	anchor := slices.MaxFunc(components, func(a, b component) int { return cmp.Compare(prominence(a), prominence(b)) })
	height := anchor.Height()
	chosen := []component{anchor}
	rest := slices.DeleteFunc(components, func(b component) bool { return &b.pixels[0] == &anchor.pixels[0] })
	for i := 0; i < len(chosen); i++ {
		rest = slices.DeleteFunc(rest, func(b component) bool {
			near := belongsBeside(b.Box, chosen[i].Box, height)
			if near {
				chosen = append(chosen, b)
			}
			return near
		})
	}
	return chosen
}

// belongsBeside reports whether b is another digit on a's line, or a loose part of a's digit.
func belongsBeside(b, a Box, height float64) bool {
	gapX, gapY := max(b.Left-a.Right, a.Left-b.Right), max(b.Top-a.Bottom, a.Top-b.Bottom)
	switch {
	case b.Width() > 2*height && b.Height() < 0.4*height: // an underline
		return false
	case b.Height() > 0.45*height && -gapY > 0.4*min(a.Height(), b.Height()):
		return gapX < 3*height
	default:
		return gapX < 0.2*height && gapY < 0.2*height && a.Union(b).Height() < 2.2*height && b.Size() > 0.04*height
	}
}

// joinStacked sorts components from left to right, and joins those that are one above the other.
func joinStacked(components []component) (joined []component) {
	slices.SortStableFunc(components, func(a, b component) int { return cmp.Compare(a.Centre()[0], b.Centre()[0]) })
	for _, b := range components {
		for len(joined) > 0 && joined[len(joined)-1].Overlap(b.Box) > 0.8 && !sideBySide(joined[len(joined)-1].Box, b.Box) {
			b, joined = join(joined[len(joined)-1], b), joined[:len(joined)-1]
		}
		joined = append(joined, b)
	}
	return joined
}

// sideBySide reports whether two boxes span much the same height, as two slanted digits do.
func sideBySide(a, b Box) bool {
	return min(a.Bottom, b.Bottom)-max(a.Top, b.Top) > 0.75*a.Union(b).Height()
}

func join(components ...component) component {
	all := component{Box: geometry.NoBox}
	for _, b := range components {
		all.Box, all.edges, all.peak = all.Union(b.Box), all.edges+b.edges, max(all.peak, b.peak)
		all.pixels = append(all.pixels, b.pixels...)
	}
	return all
}

// cutInkCost is the cost of cutting through a component.
const cutInkCost = 1.6

// splitWide cuts components that may be digits that touch, where they have least ink.
// Whether a cut divides two digits is then the network's choice.
func splitWide(components []component) (pieces []component) {
	for _, b := range components {
		if b.Width() < 0.95*b.Height() || b.Width() > 8*b.Height() {
			pieces = append(pieces, b)
			continue
		}
		columns := make([]int, int(b.Width()))
		for _, p := range b.pixels {
			columns[int(p.x)-int(b.Left)]++
		}
		pieceOf, cuts, apart := make([]int, len(columns)), 0, int(b.Height()/5)+1
		for x, last := 0, 0; x < len(columns); x++ {
			roomy := x-last >= apart && x+apart <= len(columns)
			if roomy && columns[x] == slices.Min(columns[x-apart/2:min(x+apart/2+1, len(columns))]) {
				cuts, last = cuts+1, x
			}
			pieceOf[x] = cuts
		}
		parts := make([]component, cuts+1)
		for _, p := range b.pixels {
			parts[pieceOf[int(p.x)-int(b.Left)]].add(p)
		}
		for i, part := range parts {
			if part.edges = b.edges * len(part.pixels) / len(b.pixels); i > 0 {
				part.bond = cutInkCost
			}
			if len(part.pixels) > 0 {
				pieces = append(pieces, part)
			}
		}
	}
	return pieces
}
