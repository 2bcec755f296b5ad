package scan

import (
	"math"
	"slices"
)

// Ink is what was found in a picture, in pixels of a size that suits it.
type Ink struct {
	Components    []Component
	Width, Height int // of the whole picture, in those pixels
}

// overviewPixels is about how many pixels a picture is first looked at in. That is
// enough for a line of digits, and averages the grain out of a photograph.
const overviewPixels = 300_000

// Writing is looked at again, more closely, if it is less tall or its pen less wide than this many pixels.
const leastHeight, leastPen = 28, 2

// overview returns the picture at a small size, and by what factor it has been shrunk.
func (p *Image) overview() (colours []plane, shrink int) {
	shrink = int(math.Ceil(math.Sqrt(float64(len(p.colours[0].values)) / overviewPixels)))
	return each(p.colours, func(c plane) plane { return c.shrunk(shrink) }), shrink
}

// wideWindow returns the width of the widest stroke that a picture is expected to have.
func wideWindow(p plane) int { return min(max(p.width, p.height)/4, 2*min(p.width, p.height)) }

// Writing returns the components that may have been written.
func (p *Image) Writing() Ink {
	colours, shrink := p.overview()
	if found, ok := closeCrop(colours); ok {
		return found
	}
	window := wideWindow(colours[0])
	lighter := inkIsLighter(colours, window)
	found := writingIn(inkIn(colours, lighter, window))

	// A small sheet on a dark table is narrower than the window, and so is itself taken for ink.
	if slices.ContainsFunc(found.Components, func(b Component) bool { return b.isSlab(window) }) {
		narrow := window / 5
		lighterThere := inkIsLighter(colours, narrow)
		onSheet := writingIn(inkIn(colours, lighterThere, narrow))
		if writingHeight(onSheet.Components) > 6*penWidth(onSheet.Components) {
			found, window, lighter = onSheet, narrow, lighterThere
		}
	}

	// The size to work at follows the writing.
	height, pen := writingHeight(found.Components), penWidth(found.Components)
	closer := max(leastHeight/max(height, 1), leastPen/max(pen, 0.1))
	finer := max(int(float64(shrink)/closer), 1)
	switch {
	case finer < shrink:
		colours = each(p.colours, func(c plane) plane { return c.shrunk(finer) })
		window = min(window, max(int(2*height), 16)) * shrink / finer
	case shrink == 1 && len(found.Components) > 0 && closer > 1.3:
		colours, window = each(colours, plane.doubled), 2*min(window, max(int(2*height), 16))
	default:
		return found
	}
	return writingIn(inkIn(colours, lighter, window))
}

func writingIn(ink plane) Ink {
	clean := withoutRules(ink)
	components := withoutClutter(strokesIn(clean), clean)
	// If the strongest ink was print, what is left may be no more than grain and uneven light.
	if level := inkLevel(clean); 2*level < inkLevel(ink) {
		written := slices.ContainsFunc(components, func(b Component) bool {
			return !b.atEdge(ink) && b.Size() > max(3*b.Thickness(), 12) && b.Thickness() > 1.2
		})
		if !written || level < 3*clean.above(len(clean.values)/8) {
			components = nil
		}
	}
	return Ink{components, ink.width, ink.height}
}

// isSlab reports whether a component is too broad and solid to be a character.
func (b Component) isSlab(window int) bool {
	return min(b.Width(), b.Height()) > float64(window)/2 && float64(len(b.Pixels)) > 0.65*b.Width()*b.Height()
}
