package scan

import "slices"

// closeCrop returns the ink of bold writing that has been cut out with little or no margin, if that is what
// the picture is. There is too little paper in it to be found by filling in, but it has just two even tones.
func closeCrop(colours []plane) (found Ink, ok bool) {
	ink, ok := darkTone(colours)
	if !ok {
		return Ink{}, false
	}
	if isPaper(ink) {
		ink = ink.inverted()
	}
	strokes := findComponents(ink, 127)
	if len(strokes) > 1 {
		strokes = withoutBorders(strokes, ink)
	}
	all, pen := Join(strokes...), penWidth(strokes)
	width, height := float64(ink.width), float64(ink.height)
	margins := min(max(width, height)/3.5, min(width, height)/1.4)
	if all.Width() < width-margins || all.Height() < height-margins || pen < min(width, height)/10 {
		return Ink{}, false
	}
	if all.isBlock() || holdsSquare(ink, max(ink.width, ink.height)/2) {
		return Ink{}, false
	}
	// A sheet on a dark table has two tones too, but there is finer writing on it.
	written := slices.ContainsFunc(slices.Concat(strokes, findComponents(ink.inverted(), 127)), func(b Component) bool {
		thinner := b.Thickness() < pen/4 || b.Thickness() < pen/2 && b.Size() > 0.4*height
		return !b.atEdge(ink) && thinner && b.Size() > 6*b.Thickness()
	})
	return Ink{strongComponents(ink), ink.width, ink.height}, !written
}

// darkTone returns how near each pixel is to the darker of a picture's two tones, if it has two.
func darkTone(colours []plane) (tone plane, ok bool) {
	var grey plane
	var dark, light int
	for _, colour := range colours {
		if low, high := twoTones(colour); high-low > light-dark {
			grey, dark, light = colour, low, high
		}
	}
	if light-dark < max(3*faintest, min(light/2, 110)) { // a shadow is not so deep
		return plane{}, false
	}
	tone = newPlane(grey.width, grey.height)
	for i, v := range grey.values {
		tone.values[i] = byte(min(max(255*(light-int(v))/(light-dark), 0), 255))
	}
	return tone, true
}

// isPaper reports whether one of a close crop's two tones is its paper.
func isPaper(tone plane) bool {
	if tone.height > 3*tone.width { // a 1 runs down the middle
		return plane{values: tone.transposed().row(tone.width / 2)}.mean() < 128
	}
	// Writing reaches the edge at a few places only, so paper has more than its share of the edge.
	edge := tone.ringMean(min(tone.width, tone.height) / 40)
	if edge < 75 || edge > 180 {
		return edge > 180
	}
	lead := edge - tone.mean()
	// If that is a near thing, the paper around a lone digit is in more pieces than the digit.
	if 2*tone.width < 3*tone.height {
		more := len(findComponents(tone, 127)) - len(findComponents(tone.inverted(), 127))
		lead += 12 * min(max(more, -3), 3)
	}
	return lead > 0
}

// isBlock reports whether a component is a broad patch with no hollows, such as a shadow or a blank sheet.
func (b Component) isBlock() bool {
	return b.Width() > 0.6*b.Height() && float64(b.Edges) < 2.02*(b.Width()+b.Height()) && b.Thickness() > 0.3*b.Size()
}

// holdsSquare reports whether there is a square of solid ink with this side.
func holdsSquare(ink plane, side int) bool {
	paper, reach := ink.inverted().dilated(side/2), side/2
	for y := reach; y < ink.height-reach && 2*reach < ink.width; y++ {
		if slices.Min(paper.row(y)[reach:ink.width-reach]) < 128 {
			return true
		}
	}
	return false
}

// twoTones returns the usual values of a plane's dark and light parts, or zeros if it does not fall into
// two such parts. It splits the values where that explains most of their variance (Otsu's method).
func twoTones(p plane) (dark, light int) {
	histogram, all := p.histogram(), float64(len(p.values))
	var mean, variance float64
	for v, n := range histogram {
		mean += float64(v) * float64(n) / all
		variance += float64(v*v) * float64(n) / all
	}
	variance -= mean * mean
	var below, sum, best float64
	darker := 0
	for v, n := range histogram {
		below, sum = below+float64(n), sum+float64(v)*float64(n)
		if below == 0 || below == all {
			continue
		}
		if explained := (mean*below - sum) * (mean*below - sum) / (below * (all - below)); explained > best {
			best, darker = explained, int(below)
		}
	}
	lighter := len(p.values) - darker
	narrow := p.height > 3*p.width // a 1 may be all edge, and so mostly grey
	if best <= 0.8*variance && !narrow || best <= 0.6*variance || min(darker, lighter) < len(p.values)/20 {
		return 0, 0
	}
	return p.above(lighter + darker*2/3), p.above(lighter / 3)
}
