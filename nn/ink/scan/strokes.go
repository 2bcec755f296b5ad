package scan

import "slices"

// faintest is the least contrast that counts as ink.
const faintest = 20

// inkLevel returns the value of solid ink: that of the strongest few pixels.
// They are fewer if there is little writing in a large picture.
func inkLevel(ink plane) int {
	const fewest = 6
	histogram := ink.histogram()
	strong := 0
	for _, n := range histogram[histogram.above(fewest)/3+1:] {
		strong += n
	}
	return histogram.above(max(min(len(ink.values)/3000, strong/5), fewest))
}

// patternLevel returns how strong the paper's grain or pattern is: the value that
// one in so many pixels exceeds, of those that are clear of the strokes.
func patternLevel(ink plane, level, oneIn int) int {
	var paper histogram
	all := 0
	for i, nearby := range ink.dilated(2).values {
		if int(nearby) < level*6/10 {
			paper[ink.values[i]]++
			all++
		}
	}
	return paper.above(all / oneIn)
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

// writingHeight returns the height of a typical character, or 0. Half of the length
// of all strokes is in components that are no taller, so specks count for little.
func writingHeight(components []Component) float64 {
	sorted := sortedBy(components, func(b Component) float64 { return b.Height() })
	rest := 0
	for _, b := range sorted {
		rest += b.Edges
	}
	half := rest / 2
	for _, b := range sorted {
		if rest -= b.Edges; rest <= half {
			return b.Height()
		}
	}
	return 0
}

// penWidth returns the mean width of the components' strokes.
func penWidth(components []Component) float64 {
	pixels, edges := 0, 0
	for _, b := range components {
		pixels, edges = pixels+len(b.Pixels), edges+b.Edges
	}
	return strokeWidth(pixels, max(edges, 1))
}

// strokesIn returns the components of the pen's strokes. A pen presses harder in some places than in
// others, so each pixel is measured against the strongest ink near it: a faint stroke then stays
// unbroken, and the blur inside a heavy loop does not fill it. The paper's pattern sets a floor.
func strokesIn(ink plane) []Component {
	strong, level := strongComponents(ink), inkLevel(ink)
	if len(strong) == 0 {
		return nil
	}
	pen, height := penWidth(strong), writingHeight(strong)
	pattern := patternLevel(ink, level, 30)
	floor := max(level*15/100, min(pattern, level*4/10), faintest/3)
	nearby, kept := ink.dilated(int(1.5*pen)+1), newPlane(ink.width, ink.height)
	for i, v := range ink.values {
		if int(v) > floor && 10*int(v) > 4*int(nearby.values[i]) {
			kept.values[i] = v
		}
	}
	components := slices.DeleteFunc(findComponents(kept, 0), func(b Component) bool {
		if int(b.Peak) >= max(level*45/100, min(2*pattern, level*6/10)) {
			return float64(len(b.Pixels)) < max(0.3*pen*pen, 4) // smaller than a dot of the pen
		}
		// What is fainter than that may be in another pen, if it has the size and build of a character.
		distinct := int(b.Peak) >= max(level/5, 3*pattern, faintest)
		return !distinct || !near(b.Height(), height, 2) || b.Thickness() > min(2*pen, b.Height()/4) || b.atEdge(ink)
	})
	for _, b := range components {
		b.evenOut(nearby)
	}
	return components
}

// evenOut strengthens the faint stretches of a component, given the strongest ink near each pixel.
func (b Component) evenOut(nearby plane) {
	peak := int(b.Peak)
	for i, p := range b.Pixels {
		b.Pixels[i].Value = byte(peak * int(p.Value) / min(max(int(nearby.row(int(p.Y))[p.X]), peak/2), peak))
	}
}
