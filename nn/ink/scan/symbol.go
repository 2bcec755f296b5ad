package scan

import (
	"cmp"
	"math"
	"slices"
)

// Symbol returns the components of the one symbol in the picture. Unlike a digit, it may
// have a ring around it or a line under it.
func (p *Image) Symbol() Ink {
	colours, _ := p.overview()
	window := wideWindow(colours[0])
	if found, ok := closeCrop(colours); ok {
		return found
	}
	ink := inkIn(colours, inkIsLighter(colours, window), window)
	return Ink{symbolIn(ink), ink.width, ink.height}
}

func symbolIn(ink plane) []Component {
	threshold := ruleThreshold(ink)
	rules := ruling{tracer{ink, threshold}.rules(), tracer{ink.transposed(), threshold}.rules()}
	all, clean := strongComponents(ink), rules.erasedFrom(ink, threshold)
	const mostRules = 4 // in a symbol
	switch rest := withoutBorders(strongComponents(clean), clean); {
	case len(rules[0])+len(rules[1]) <= mostRules && isCropped(all, rest, ink):
		return all
	case len(rest) > 0:
		return mainSymbol(rest, clean)
	}
	return mainSymbol(withoutBorders(all, ink), ink) // it is made of straight lines
}

// prominence grows with how large, heavy, strong and central a component is.
func (b Component) prominence(ink plane) float64 {
	centre := b.Centre()
	off := math.Hypot(centre[0]/float64(ink.width)-0.5, centre[1]/float64(ink.height)-0.5)
	return b.Size() * math.Sqrt(math.Sqrt(float64(len(b.Pixels)))) * float64(b.Peak) * (1 - off)
}

// isCropped reports whether all the ink is a symbol that has been cut out with no margin, so that its straight
// lines look like rules or a border. Writing on ruled paper would leave a rest that is smaller than the picture.
func isCropped(all, rest []Component, ink plane) bool {
	width, height := float64(ink.width), float64(ink.height)
	if box := Join(all...).Box; box.Width() < 0.9*width || box.Height() < 0.9*height {
		return false
	}
	box := Join(rest...).Box
	return len(all) == 1 || len(rest) == 0 || box.Width() >= 0.75*width || box.Height() >= 0.75*height
}

// mainSymbol starts from the most prominent component, and adds those that are near
// enough: within a symbol's length if they are sizeable, and close by if they are specks.
func mainSymbol(parts []Component, ink plane) []Component {
	if len(parts) == 0 {
		return nil
	}
	parts = sortedBy(parts, func(b Component) float64 { return -b.prominence(ink) })
	anchor, rest := parts[0], parts[1:min(len(parts), 500)]
	chosen, box := []Component{anchor}, anchor.Box
	for count := 0; count < len(chosen); {
		count = len(chosen)
		rest = slices.DeleteFunc(rest, func(b Component) bool {
			reach := 0.3 * anchor.Size()
			if alike := float64(len(b.Pixels)) / float64(len(anchor.Pixels)); alike > 0.5 && b.Peak > anchor.Peak/4*3 {
				reach = 4 * anchor.Size() // as the dots of a colon are
			} else if alike > 0.1 {
				reach = anchor.Size()
			}
			near := max(b.Left-box.Right, box.Left-b.Right, b.Top-box.Bottom, box.Top-b.Bottom) < reach
			if near {
				chosen, box = append(chosen, b), box.Union(b.Box)
			}
			return near
		})
	}
	return chosen
}

// Stacked reports whether there are several components, all above or below the widest, as in = and ÷.
func Stacked(parts []Component) bool {
	if len(parts) < 2 {
		return false
	}
	widest := slices.MaxFunc(parts, func(a, b Component) int { return cmp.Compare(a.Width(), b.Width()) })
	return !slices.ContainsFunc(parts, func(b Component) bool {
		_, gap := b.Gaps(widest.Box)
		sideBySide := b.Box != widest.Box && -gap > 0.75*b.Union(widest.Box).Height()
		return sideBySide || b.Overlap(widest.Box) <= 0.8
	})
}
