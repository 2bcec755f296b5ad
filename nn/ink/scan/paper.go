package scan

// The paper is estimated by filling in everything that is narrower than a window.
// Ink is whatever differs from that, whatever the colours and the lighting.

// inkIsLighter reports for each colour whether the ink is lighter than its paper. Red on green is
// both lighter and darker, so each colour is tried both ways, and decides mostly for itself.
func inkIsLighter(colours []plane, window int) (lighter [3]bool) {
	var evidence [3]int
	for c, colour := range colours {
		evidence[c] = strangeness(colour, window) - strangeness(colour.inverted(), window)
	}
	for c := range colours {
		lighter[c] = 6*evidence[c]+evidence[0]+evidence[1]+evidence[2] > 0
	}
	return lighter
}

// strangeness says how unlike paper a picture is, once its dark features are filled in. Real
// paper is smooth, and little of it is covered. Filling in the wrong one of ink and paper
// either leaves the ink's edges behind, or changes most of the picture.
func strangeness(picture plane, window int) int {
	paper := picture.closed(window)
	covered := 0
	for i, v := range paper.values {
		covered += max(int(v-picture.values[i])-faintest/2, 0) // less what grain accounts for
	}
	return paper.roughness()*window/2 + covered
}

// inkIn returns how much ink each pixel has, from 0 for bare paper.
func inkIn(colours []plane, lighter [3]bool, window int) plane {
	ink, standsOut := newPlane(colours[0].width, colours[0].height), false
	for c, seen := range colours {
		if lighter[c] {
			seen = seen.inverted()
		}
		bare, contrast := seen.closed(window).values, seen.clone()
		for i, v := range contrast.values {
			contrast.values[i] = bare[i] - v
		}
		// Filling in reaches the peaks of the paper's grain, so even bare paper has some contrast.
		grain := contrast.above(len(bare) * 6 / 10)
		standsOut = standsOut || inkLevel(contrast) > 3*grain
		var gain [256]int // for each shade of paper, in 256ths
		for shade := range gain {
			if gain[shade] = 256 / len(colours); !lighter[c] { // shade darkens ink and paper in proportion
				gain[shade] = gain[shade] * 300 / (shade + 45)
			}
		}
		for i, v := range contrast.values {
			ink.values[i] += byte(max(int(v)-grain, 0) * gain[bare[i]] >> 8)
		}
	}
	if !standsOut {
		clear(ink.values)
	}
	return ink
}
