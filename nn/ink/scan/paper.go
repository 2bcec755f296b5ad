package scan

// inkIn returns how much ink each pixel has, from 0 for bare paper, whatever the
// colours and the lighting. It estimates the paper by filling in everything
// narrower than a window, and measures how far each pixel is from that.
func inkIn(colours [3]plane, window int) plane {
	// Ink may be darker than its paper or lighter, and red on green is both. So each
	// colour is tried both ways, and decides mostly for itself.
	var seen, paper [3][2]plane
	var lighter [3]int // the evidence that the ink is
	for c, colour := range colours {
		seen[c] = [2]plane{colour, colour.inverted()}
		paper[c] = [2]plane{seen[c][0].closed(window), seen[c][1].closed(window)}
		lighter[c] = strangeness(paper[c][0], seen[c][0], window) - strangeness(paper[c][1], seen[c][1], window)
	}
	ink, standsOut := newPlane(colours[0].width, colours[0].height), false
	for c := range colours {
		way := 0
		if 6*lighter[c]+lighter[0]+lighter[1]+lighter[2] > 0 {
			way = 1
		}
		bare, contrast := paper[c][way].values, seen[c][way].clone()
		for i, v := range contrast.values {
			contrast.values[i] = bare[i] - v
		}
		// Filling in reaches the peaks of the paper's grain, so even bare paper has some contrast.
		grain := contrast.above(len(bare) * 6 / 10)
		standsOut = standsOut || inkLevel(contrast) > 3*grain
		for i, v := range contrast.values {
			amount := max(int(v)-grain, 0)
			if way == 0 { // shade darkens ink and paper in proportion
				amount = amount * 300 / (int(bare[i]) + 45)
			}
			ink.values[i] += byte(amount / 3)
		}
	}
	if !standsOut {
		clear(ink.values)
	}
	return ink
}

// strangeness says how unlike paper an estimate of it is. Real paper is smooth,
// and little of it is covered. Filling in the wrong one of ink and paper either
// leaves the ink's edges behind, or changes most of the picture.
func strangeness(paper, picture plane, window int) int {
	return paper.roughness()*window/2 + paper.sum() - picture.sum()
}

// faintest is the least contrast that counts as ink.
const faintest = 20

// inkLevel returns the value of solid ink: that of the strongest few pixels.
func inkLevel(ink plane) int { return ink.above(max(len(ink.values)/3000, 6)) }
