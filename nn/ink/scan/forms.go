package scan

import (
	"math"
	"slices"
)

// Boxes, trays (⊔), combs and grids are all made alike: a straight base, with walls that stand
// on it or hang from it. Handwriting has straight strokes too, so a line is taken for part of a
// form only for the company that it keeps: walls that match, and cells that repeat or hold writing.

// wall is a line that meets a base at a right angle.
type wall struct {
	*line
	x, y     float64 // where they meet
	up, down float64 // how far it goes from there
}

func (w wall) place() float64 { return w.x }

// frame is a base and its walls, from left to right.
type frame struct {
	base   *line
	walls  []wall
	closed bool // it has matching walls at both ends
}

// mostLines bounds the work on a picture that is all texture. The longest lines are the ones that count.
const mostLines = 3000

// formLines returns those of the straight lines that belong to a form.
func formLines(straight ruling, t tracer) (printed ruling) {
	var cells []frame // single boxes and trays
	for way, bases := range straight {
		uprights := straight[1-way][:min(len(straight[1-way]), mostLines)]
		for _, base := range bases[:min(len(bases), mostLines)] {
			switch f := frameOn(base, uprights); {
			case len(f.walls) >= 4 && (f.closed || f.isEven()), len(f.walls) == 3 && f.closed && way == 0:
				printed.add(f, way) // turned on its side, a comb of three is an E or a square 3
			case f.closed && way == 0:
				cells = append(cells, f)
			}
		}
	}
	// One plain case vouches for all that were printed like it.
	plain := those(cells, func(f frame) bool {
		return f.standsFree(cells, t) && (f.holdsWriting(cells, t) || f.isEmptyBox(cells))
	})
	for _, f := range cells {
		if slices.ContainsFunc(plain, f.matches) {
			printed.addCell(f, straight[0])
		}
	}
	return printed
}

func (r *ruling) add(f frame, way int) {
	put := func(way int, l *line) {
		if !slices.Contains(r[way], l) {
			r[way] = append(r[way], l)
		}
	}
	put(way, f.base)
	for _, w := range f.walls {
		put(1-way, w.line)
	}
}

// frameOn returns a base with those of the upright lines that are its walls.
func frameOn(base *line, uprights []*line) frame {
	f := frame{base: base}
	if base.length() < 12 {
		return f
	}
	var met []wall
	for _, l := range uprights {
		if w, ok := meeting(base, l); ok {
			met = append(met, w)
		}
	}
	if len(met) < 2 {
		return f
	}
	met = slices.CompactFunc(sortedBy(met, wall.place), func(a, b wall) bool { return math.Abs(a.x-b.x) < 2 })
	first, last := met[0], met[len(met)-1]
	slack := float64(first.thickness) + 3
	atEnds := first.x < float64(base.from)+slack && last.x > float64(base.to())-slack-1
	f.closed = atEnds && last.x-first.x > 10 && first.samePen(last, 1.5) && (first.sameReach(last) || len(met) > 3)

	// A wall looks like an end wall, or like several others. A 1 that touches the base does not.
	var doubtful []wall
	for i, w := range met {
		same := func(v wall) bool { return w.samePen(v, 1.25) && w.sameReach(v) }
		if f.closed && (i == 0 || i == len(met)-1 || same(first) || same(last)) || count(met, same) >= 3 {
			f.walls = append(f.walls, w)
		} else {
			doubtful = append(doubtful, w)
		}
	}
	f.admit(doubtful)
	return f
}

// meeting returns an upright line as a wall, if it meets the base and could have been printed with it.
func meeting(base, l *line) (wall, bool) {
	slack := float64(max(base.thickness, l.thickness)) + 2
	if x := l.centres[0]; x < float64(base.from)-slack-l.length()/2 || x > float64(base.to())+slack+l.length()/2 {
		return wall{}, false
	}
	x := l.at(base.at(l.centres[0]))
	y := base.at(x)
	w := wall{l, x, y, y - float64(l.from), float64(l.to()-1) - y}
	touches := x > float64(base.from)-slack && x < float64(base.to())+slack && min(w.up, w.down) > -slack
	// At a rounded corner, both lines stop short by about as much.
	short := [2]float64{max(float64(base.from)-x, x-float64(base.to()-1)), -min(w.up, w.down)}
	touches = touches || min(short[0], short[1]) > 0 && near(short[0]+3, short[1]+3, 1.7) &&
		max(short[0], short[1]) < min(base.length(), l.length())/3
	square := math.Abs(base.slope+l.slope) < 0.1+1/l.length()
	return w, touches && square && max(w.up, w.down) > slack+2 && l.mass < 2*base.mass && base.mass < 4*l.mass
}

// samePen reports whether two walls are parallel, and as heavy and as strong as each other to within a ratio.
func (w wall) samePen(v wall, ratio float64) bool {
	parallel := math.Abs(w.slope-v.slope) < (ratio-1)/5+1/min(w.length(), v.length())
	asHeavy := near(float64(w.mass), float64(v.mass), ratio)
	return parallel && asHeavy && near(float64(w.strength), float64(v.strength), ratio+0.5)
}

func (w wall) sameReach(v wall) bool {
	slack := 2 + 0.12*min(w.length(), v.length())
	return math.Abs(w.up-v.up) < slack && math.Abs(w.down-v.down) < slack
}

// pitch returns the usual distance from one wall to the next.
func (f frame) pitch() float64 {
	var gaps []float64
	for i, w := range f.walls[1:] {
		gaps = append(gaps, w.x-f.walls[i].x)
	}
	return gaps[order(gaps)[(len(gaps)-1)/2]]
}

// isEven reports whether the walls are evenly spaced, and no heavier than the base, as a row of 1s on a ruled line is not.
func (f frame) isEven() bool {
	pitch, even := f.pitch(), 0
	for i, w := range f.walls[1:] {
		if near(w.x-f.walls[i].x, pitch, 1.08) && 3*w.mass < 4*f.base.mass {
			even++
		}
	}
	return even >= max(3, len(f.walls)/2)
}

// admit adds the doubtful walls that stand where one is due. Writing that touches a wall makes it
// seem longer or shorter, so each is given the reach of its neighbour.
func (f *frame) admit(doubtful []wall) {
	if len(f.walls) < 2 {
		return
	}
	pitch, sure := f.pitch(), f.walls
	for _, w := range doubtful {
		neighbour := sure[max(count(sure, func(v wall) bool { return v.x < w.x })-1, 0)]
		halves := len(sure) == 2 && near(2*(w.x-neighbour.x), pitch, 1.04) && w.samePen(neighbour, 1.15) &&
			min(math.Abs(w.up-neighbour.up), math.Abs(w.down-neighbour.down)) < 3 && w.length() > neighbour.length()-3
		cells := math.Abs(w.x-neighbour.x) / pitch
		if halves || cells > 0.5 && math.Abs(cells-math.Round(cells)) < 0.06 && w.samePen(neighbour, 1.5) {
			f.walls = append(f.walls, w.reaching(neighbour))
		}
	}
	f.walls = sortedBy(f.walls, wall.place)
}

// reaching returns a copy of a wall that goes as far up and down as another.
func (w wall) reaching(like wall) wall {
	l := *w.line
	l.from = max(like.from+int(math.Round(w.y-like.y)), 0)
	l.centres = make([]float64, len(like.centres))
	for i := range l.centres {
		l.centres[i] = w.at(float64(l.from + i))
	}
	return wall{&l, w.x, w.y, like.up, like.down}
}
