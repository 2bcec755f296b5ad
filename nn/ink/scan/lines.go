package scan

import (
	"math"
	"slices"
)

// line is a thin band of ink that runs more or less along the rows of a plane.
// An upright line is found in the transposed plane, and so has x and y exchanged.
type line struct {
	from    int       // its first column
	centres []float64 // its y in each column from there

	// These are what is usual where nothing touches it.
	thickness int
	strength  int // the largest value in a column
	mass      int // the sum of the values in a column

	slope  float64
	corner int // how far beyond its ends it may curve into another line
}

func (l *line) to() int { return l.from + len(l.centres) }

func (l *line) length() float64 { return float64(len(l.centres)) }

// at returns the line's y at any x, beyond its ends too.
func (l *line) at(x float64) float64 {
	nearest := min(max(int(x), l.from), l.to()-1)
	return l.centres[nearest-l.from] + l.slope*(x-float64(nearest))
}

// section is an unbroken run of ink down one column.
type section struct {
	top, bottom int // the bottom row is not part of it
	peak, mass  int
	centre      float64 // of its mass
}

func (s section) height() int { return s.bottom - s.top }

// tracer finds and erases the lines in a plane.
type tracer struct {
	ink       plane
	threshold byte // more than this is ink
}

func (t tracer) inked(x, y int) bool {
	return x < t.ink.width && y >= 0 && y < t.ink.height && t.ink.values[y*t.ink.width+x] > t.threshold
}

// countIn returns how many pixels have ink in part of a row.
func (t tracer) countIn(y int, from, to float64) (n int) {
	for x := max(int(from), 0); x <= int(to); x++ {
		if t.inked(x, y) {
			n++
		}
	}
	return n
}

// sectionAt returns the section that is within a pixel of a place, as far as it lies within reach. It may be empty.
func (t tracer) sectionAt(x int, y float64, reach int) (s section) {
	start := int(math.Floor(y))
	if y-float64(start) > 0.5 && t.inked(x, start+1) || !t.inked(x, start) {
		start++
	}
	if !t.inked(x, start) {
		return s
	}
	s.top, s.bottom = t.extent(x, start, -1, reach), t.extent(x, start, 1, reach)+1
	moment := 0
	for y := s.top; y < s.bottom; y++ {
		v := int(t.ink.values[y*t.ink.width+x])
		s.peak, s.mass, moment = max(s.peak, v), s.mass+v, moment+v*y
	}
	s.centre = float64(moment) / float64(s.mass)
	return s
}

// extent returns the last row of the ink that goes up or down from a pixel. It
// stops at a valley, where only their blur joins a line and a stroke beside it.
func (t tracer) extent(x, y, step, reach int) int {
	value := func(y int) int { return int(t.ink.values[y*t.ink.width+x]) }
	for peak := value(y); reach > 0 && t.inked(x, y+step); y, reach = y+step, reach-1 {
		if value(y+step) > value(y) && 5*value(y) < 4*peak {
			break
		}
		peak = max(peak, value(y+step))
	}
	return y
}

// measure sets what is usual for a line, from some of its sections.
func (l *line) measure(sections []section) {
	l.thickness = median(sections, section.height)
	l.strength = median(sections, func(s section) int { return s.peak })
	l.mass = median(sections, func(s section) int { return s.mass })
}

// A straight line is at most so steep, and so many pixels thick.
const steepest, thickest = 0.2, 14

// straightLines returns the lines that could have been drawn with a ruler, longest first.
func (t tracer) straightLines() (lines []*line) {
	traced, centres := make([]bool, len(t.ink.values)), make([]float64, t.ink.width)
	for y := range t.ink.height {
		for x, v := range t.ink.row(y) {
			if v <= t.threshold || t.inked(x, y-1) || traced[y*t.ink.width+x] {
				continue
			}
			if seed := t.sectionAt(x, float64(y), thickest); t.startsLine(x, seed) {
				if l := t.trace(x, seed, centres, traced); l != nil {
					lines = append(lines, l)
				}
			}
		}
	}
	return sortedBy(lines, func(l *line) float64 { return -l.length() })
}

// startsLine reports whether a section goes on unchanged for a few columns.
func (t tracer) startsLine(x int, seed section) bool {
	columns := max(seed.height(), 3)
	if seed.height() > thickest || x+columns >= t.ink.width {
		return false
	}
	for i := 1; i <= columns; i++ {
		s := t.sectionAt(x+i, seed.centre, thickest)
		if !s.continues(seed.height(), seed.centre, 0.5+steepest*float64(i)) {
			return false
		}
	}
	return true
}

// continues reports whether a section is a bare part of a line, which has that thickness and is expected at y.
func (s section) continues(thickness int, y, leeway float64) bool {
	return s.mass > 0 && max(s.height()-thickness, thickness-s.height()) <= 1+thickness/5 && math.Abs(s.centre-y) <= leeway
}

// trace follows a line both ways from a section. Where writing hides it, it is taken to go straight
// on. It marks the tops of the sections that it has used, and returns nil if the line is not straight.
func (t tracer) trace(x int, seed section, centres []float64, traced []bool) *line {
	var recent, whole fit
	var bare []section
	var ends [2]int
	recent.add(float64(x), seed.centre, 1)
	// The first pass learns the slope, the second finds the left end, and the third covers the whole line.
	for pass, step := range [3]int{1, -1, 1} {
		whole, bare = fit{}, bare[:0]
		for at, gap, hidden := x, 0, 0; at >= 0 && at < t.ink.width && gap <= 2 && hidden < 40+8*seed.height(); at += step {
			centres[at] = recent.at(float64(at))
			s := t.sectionAt(at, centres[at], 2*seed.height()+2)
			if hidden++; s.mass == 0 {
				gap++
				continue
			}
			if gap, ends[pass%2] = 0, at; s.continues(seed.height(), centres[at], 0.9) {
				recent.add(float64(at), s.centre, 0.97)
				whole.add(float64(at), s.centre, 1)
				x, hidden, bare = at, 0, append(bare, s)
				traced[s.top*t.ink.width+at] = true
			}
			if math.Abs(recent.slope()) > 1.5*steepest {
				return nil
			}
		}
	}
	l := &line{from: ends[1], slope: whole.slope()}
	length := ends[0] + 1 - l.from
	if len(bare) < max(3, length/4) || math.Abs(l.slope) > steepest || whole.scatter() > 0.4+float64(length)/200 {
		return nil
	}
	l.centres = slices.Clone(centres[l.from:][:length])
	l.measure(bare)
	return l
}

// fit is a straight line through weighted points, by least squares.
type fit struct {
	weight, x, y float64 // the total, and the means
	xx, xy, yy   float64 // sums of products, about the means
}

// add takes in a point, after multiplying the weights of the earlier ones by keep.
func (f *fit) add(x, y, keep float64) {
	f.weight = keep*f.weight + 1
	dx, dy := x-f.x, y-f.y
	f.x, f.y = f.x+dx/f.weight, f.y+dy/f.weight
	f.xx, f.xy, f.yy = keep*f.xx+dx*(x-f.x), keep*f.xy+dx*(y-f.y), keep*f.yy+dy*(y-f.y)
}

// slope is drawn towards level while the points are few.
func (f *fit) slope() float64 { return f.xy / (f.xx + 30) }

func (f *fit) at(x float64) float64 { return f.y + f.slope()*(x-f.x) }

// scatter returns the root mean square of the points' distances from the line.
func (f *fit) scatter() float64 { return math.Sqrt(max(f.yy-f.xy*f.xy/(f.xx+1e-9), 0) / f.weight) }
