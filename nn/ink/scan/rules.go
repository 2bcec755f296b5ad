package scan

import "slices"

// withoutRules returns ink less the lines that run right across it: the ruling of
// the paper, the edge of a window or a table. Strokes that cross them stay whole.
func withoutRules(ink plane) plane {
	clean, rules := eraseAllRules(ink)

	// A digit that has been cropped closely also runs right across its picture.
	cropped := rules == 1 && slices.ContainsFunc(findComponents(ink, ruleThreshold(ink)), func(b Component) bool {
		return b.Width() > 0.9*float64(ink.width) && b.Height() > 0.9*float64(ink.height)
	})
	if cropped || rules == 1 && inkLevel(clean) < faintest {
		return ink
	}
	return clean
}

// ruleThreshold is the faintest ink that can be part of a rule.
func ruleThreshold(ink plane) byte { return byte(max(inkLevel(ink)/6, faintest/2)) }

// eraseAllRules returns a copy of ink without the lines that run across or down it, and their number.
func eraseAllRules(ink plane) (clean plane, rules int) {
	clean, threshold := ink.clone(), ruleThreshold(ink)
	for range 2 {
		rules += eraseRules(clean, threshold)
		clean = clean.transposed()
	}
	return clean, rules
}

// eraseRules erases lines that run from the left edge to the right, and counts them.
//
// A photographed line may tilt and bend, so it is found as a path: one that moves
// up or down by at most a pixel in every few, and is nearly all on ink. Dynamic
// programming finds the best path to each row of the right edge.
func eraseRules(ink plane, threshold byte) (erased int) {
	const stride = 5 // columns between two chances to change row
	score, next := make([]int32, ink.height), make([]int32, ink.height)
	steps := (ink.width + stride - 1) / stride
	came := make([]int8, steps*ink.height) // from the row above, the same or the one below
	for step := range steps {
		for y := range ink.height {
			best, from := score[y], 0
			for _, d := range [2]int{-1, 1} {
				if y+d >= 0 && y+d < ink.height && score[y+d]-1 > best { // bending costs a little
					best, from = score[y+d]-1, d
				}
			}
			for _, v := range ink.row(y)[step*stride : min((step+1)*stride, ink.width)] {
				if v > threshold {
					best += 8
				}
			}
			next[y], came[step*ink.height+y] = best, int8(from)
		}
		score, next = next, score
	}

	path := make([]int, ink.width)
	for end := range score {
		if int(score[end]) < 7*ink.width || score[end] < slices.Max(score[max(end-8, 0):min(end+9, ink.height)]) {
			continue
		}
		for x, y := ink.width-1, end; x >= 0; x-- {
			if path[x] = y; x%stride == 0 {
				y += int(came[x/stride*ink.height+y])
			}
		}
		if eraseRule(ink, path, threshold) {
			erased++
		}
	}
	return erased
}

// eraseRule erases the line along a path, unless it is too thick or uneven to be
// anything but handwriting.
func eraseRule(ink plane, path []int, threshold byte) bool {
	tops, heights := make([]int, len(path)), make([]int, len(path))
	strengths := make([]byte, len(path))
	inked := func(x, y int) bool { return y >= 0 && y < ink.height && ink.row(y)[x] > threshold }
	atEdge := 0
	for x, y := range path {
		if tops[x] = y; !inked(x, y) {
			continue
		}
		for inked(x, tops[x]-1) {
			tops[x]--
		}
		for ; inked(x, tops[x]+heights[x]); heights[x]++ {
			strengths[x] = max(strengths[x], ink.row(tops[x] + heights[x])[x])
		}
		if tops[x] == 0 || tops[x]+heights[x] == ink.height {
			atEdge++
		}
	}
	sorted := slices.Sorted(slices.Values(heights))
	usual, border := sorted[len(sorted)/2], atEdge > len(path)*9/10
	if sorted[len(sorted)/6] == 0 || usual > max(ink.width/40, 3) && !border {
		return false
	}

	// Ink that is taller than the line is a stroke crossing it, and ink that is much
	// stronger is a stroke along it. Both stay.
	strength := slices.Sorted(slices.Values(strengths))[len(path)/2]
	for x, top := range tops {
		from, to := top-1, top+heights[x]+1
		if heights[x] > usual+max(usual/2, 2) {
			if !border {
				continue
			}
			from, to = path[x]-usual, path[x]+usual
		}
		for y := max(from, 0); y < min(to, ink.height); y++ {
			if v := &ink.row(y)[x]; int(*v) < 3*int(strength)/2+faintest {
				*v = 0
			}
		}
	}
	return true
}
