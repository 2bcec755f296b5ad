package scan

import "slices"

// withoutRules returns ink less what was printed to write on: the ruling of the paper, the edge
// of a window or a table, and the boxes and combs of a form.
func withoutRules(ink plane) plane {
	threshold := ruleThreshold(ink)
	tracers := [2]tracer{{ink, threshold}, {ink.transposed(), threshold}}
	rules := ruling{tracers[0].rules(), tracers[1].rules()}
	straight := ruling{tracers[0].straightLines(), tracers[1].straightLines()}
	printed := formLines(straight, tracers[0])
	clean := rules.with(printed).erasedFrom(ink, threshold)
	rest := strongComponents(clean)
	height := writingHeight(rest)

	// A digit that has been cropped closely also runs right across its picture.
	found, across, level, pen := len(rules[0])+len(rules[1]), len(rules[0]), inkLevel(ink), penWidth(rest)
	for way, t := range tracers {
		rules[way] = slices.DeleteFunc(rules[way], func(l *line) bool {
			if len(rest) == 0 {
				return found == 1 || across == 0 || found == 2 && !t.spans(l) || l.length() < 25*float64(l.thickness)
			}
			short := l.length() < 1.6*height || l.length() < 3*height && !t.spans(l)
			return short && float64(l.mass) > 0.45*pen*float64(level) // it is as heavy as the pen
		})
	}
	more := underlines(straight[0], rest, height)
	if len(more) == 0 && found == len(rules[0])+len(rules[1]) {
		return clean
	}
	return rules.with(printed).with(ruling{more}).erasedFrom(ink, threshold)
}

// spans reports whether a rule has ink at both edges of the picture.
func (t tracer) spans(l *line) bool {
	last := len(l.centres) - 1
	return t.sectionAt(0, l.centres[0], 1).mass > 0 && t.sectionAt(last, l.centres[last], 1).mass > 0
}

func (r ruling) with(more ruling) ruling {
	return ruling{slices.Concat(r[0], more[0]), slices.Concat(r[1], more[1])}
}

// underlines returns the straight lines that are far longer than a minus sign,
// and have writing just above or across them.
func underlines(lines []*line, writing []Component, height float64) []*line {
	return those(lines, func(l *line) bool {
		if l.length() < 2.2*height || l.length() < 20*float64(l.thickness) {
			return false
		}
		return slices.ContainsFunc(writing, func(b Component) bool {
			x := b.Centre()[0]
			along := x > float64(l.from) && x < float64(l.to())
			return along && b.Height() > max(height/2, 4*float64(l.thickness)) && b.Top < l.at(x)+height/2 && b.Bottom > l.at(x)-height
		})
	})
}

// ruleThreshold is the faintest ink that can be part of a rule.
func ruleThreshold(ink plane) byte {
	level := inkLevel(ink)
	return byte(max(level/6, faintest/2, min(patternLevel(ink, level, 10), level/3)))
}

// rules returns the lines that run from the left edge to the right.
//
// A photographed line may tilt and bend, so it is found as a path: one that moves
// up or down by at most a pixel in every few, and is nearly all on ink. Dynamic
// programming finds the best path to each row of the right edge.
func (t tracer) rules() (rules []*line) {
	const stride = 5 // columns between two chances to change row
	ink := t.ink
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
				if v > t.threshold {
					best += 8
				}
			}
			next[y], came[step*ink.height+y] = best, int8(from)
		}
		score, next = next, score
	}

	path := make([]int, ink.width)
	for end := 0; end < ink.height; end++ {
		if int(score[end]) < 7*ink.width || score[end] < slices.Max(score[max(end-8, 0):min(end+9, ink.height)]) {
			continue
		}
		for x, y := ink.width-1, end; x >= 0; x-- {
			if path[x] = y; x%stride == 0 {
				y += int(came[x/stride*ink.height+y])
			}
		}
		if l := t.ruleAlong(path); l != nil {
			rules = append(rules, l)
			end = max(end, int(l.centres[ink.width-1])+l.thickness/2) // these rows are the same rule
		}
	}
	return rules
}

// ruleAlong returns the line along a path, or nil if it is too thick or uneven to be anything but handwriting.
func (t tracer) ruleAlong(path []int) *line {
	sections := make([]section, len(path))
	for x, y := range path {
		sections[x] = t.sectionAt(x, float64(y), t.ink.height)
	}
	l := &line{centres: make([]float64, len(path))}
	l.measure(sections)

	// The path wanders within the line. Its centre is known where it is bare, and is carried on from there.
	bare, last := 0, -1
	for x, s := range sections {
		if !s.continues(l.thickness, s.centre, 0) {
			continue
		}
		l.centres[x] = float64(s.top+s.bottom-1) / 2
		for between := last + 1; between < x; between++ {
			if l.centres[between] = l.centres[x]; last >= 0 {
				l.centres[between] += (l.centres[last] - l.centres[x]) * float64(x-between) / float64(x-last)
			}
		}
		bare, last = bare+1, x
	}
	if bare < max(len(path)*2/5, 1) {
		return nil
	}
	for x := last + 1; x < len(path); x++ {
		l.centres[x] = l.centres[last]
	}
	if l.thickness > max(t.ink.width/40, 4) && !l.isBorder(t.ink) {
		return nil
	}
	return l
}
