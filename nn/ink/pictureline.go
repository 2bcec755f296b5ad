package ink

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/ink/scan"
)

// readComponents reads the most prominent line among a picture's components. Boxes
// and corrections are in the components' pixels.
func readComponents(network *nn.Network, components []scan.Component, _ []Correction) (Reading, error) {
	var l line
	pieces, bonds := splitWide(joinStacked(mainLine(components)))
	for i, b := range pieces {
		l.pieces = append(l.pieces, piece{b.Box, bonds[i]})
	}
	s := styleOf(network.Architecture().Framing)
	l.frame = func(from, to int) *Frame { return s.frameComponent(scan.Join(pieces[from:to]...)) }
	return l.read(network)
}

// mainLine starts from the component that is largest and strongest, and
// adds those that are level with it or right next to it.
func mainLine(components []scan.Component) []scan.Component {
	if len(components) == 0 {
		return nil
	}
	prominence := func(b scan.Component) float64 {
		return b.Height() * math.Sqrt(math.Sqrt(float64(len(b.Pixels)))) * float64(b.Peak)
	}
	anchor := slices.MaxFunc(components, func(a, b scan.Component) int { return cmp.Compare(prominence(a), prominence(b)) })
	height := anchor.Height()
	chosen := []scan.Component{anchor}
	rest := slices.DeleteFunc(components, func(b scan.Component) bool { return &b.Pixels[0] == &anchor.Pixels[0] })
	for i := 0; i < len(chosen); i++ {
		rest = slices.DeleteFunc(rest, func(b scan.Component) bool {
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
func joinStacked(components []scan.Component) (joined []scan.Component) {
	slices.SortStableFunc(components, func(a, b scan.Component) int { return cmp.Compare(a.Centre()[0], b.Centre()[0]) })
	for _, b := range components {
		for len(joined) > 0 && joined[len(joined)-1].Overlap(b.Box) > 0.8 && !sideBySide(joined[len(joined)-1].Box, b.Box) {
			b, joined = scan.Join(joined[len(joined)-1], b), joined[:len(joined)-1]
		}
		joined = append(joined, b)
	}
	return joined
}

// sideBySide reports whether two boxes span much the same height, as two slanted digits do.
func sideBySide(a, b Box) bool {
	return min(a.Bottom, b.Bottom)-max(a.Top, b.Top) > 0.75*a.Union(b).Height()
}

// cutInkCost is the cost of cutting through a component.
const cutInkCost = 1.6

// splitWide cuts components that may be digits that touch, where they have least ink.
// Whether a cut divides two digits is then the network's choice.
func splitWide(components []scan.Component) (pieces []scan.Component, bonds []float64) {
	for _, b := range components {
		if b.Width() < 0.95*b.Height() || b.Width() > 8*b.Height() {
			pieces, bonds = append(pieces, b), append(bonds, 0)
			continue
		}
		columns := make([]int, int(b.Width()))
		for _, p := range b.Pixels {
			columns[int(p.X)-int(b.Left)]++
		}
		pieceOf, cuts, apart := make([]int, len(columns)), 0, int(b.Height()/5)+1
		for x, last := 0, 0; x < len(columns); x++ {
			roomy := x-last >= apart && x+apart <= len(columns)
			if roomy && columns[x] == slices.Min(columns[x-apart/2:min(x+apart/2+1, len(columns))]) {
				cuts, last = cuts+1, x
			}
			pieceOf[x] = cuts
		}
		parts := make([]scan.Component, cuts+1)
		for _, p := range b.Pixels {
			parts[pieceOf[int(p.X)-int(b.Left)]].Add(p)
		}
		for i, part := range parts {
			part.Edges = b.Edges * len(part.Pixels) / len(b.Pixels)
			if len(part.Pixels) > 0 {
				pieces, bonds = append(pieces, part), append(bonds, cutInkCost*float64(min(i, 1)))
			}
		}
	}
	return pieces, bonds
}
