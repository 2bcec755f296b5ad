package scan

import (
	"math"
	"slices"
)

// ruling is the printed lines of a picture: those that run across it, and those that run down.
type ruling [2][]*line

// erasedFrom returns a copy of ink without the lines. Strokes that touch or cross them stay whole.
func (r ruling) erasedFrom(ink plane, threshold byte) plane {
	if len(r[0])+len(r[1]) == 0 {
		return ink
	}
	clean, near := ink.clone(), newPlane(ink.width, ink.height)
	// Where two lines meet, the second looks like a stroke that crosses the first. It goes in its own turn.
	for _, lines := range r {
		for _, l := range lines {
			tracer{clean, threshold}.erase(l)
			l.mark(near)
		}
		clean, near = clean.transposed(), near.transposed()
	}
	strength := median(slices.Concat(r[0], r[1]), func(l *line) int { return l.strength })
	components := findComponents(clean, threshold)
	for _, b := range components {
		lying := func(where byte) func(Pixel) bool {
			return func(p Pixel) bool { return near.row(int(p.Y))[p.X] == where }
		}
		crumb := slices.ContainsFunc(b.Pixels, lying(besideLine)) && !slices.ContainsFunc(b.Pixels, lying(elsewhere))
		if crumb && (int(b.Peak) < 2*strength || len(b.Pixels) < 8) {
			b.paint(clean, 0)
		}
	}
	for _, l := range r[0] {
		l.closeLoops(tracer{ink, threshold}, clean, components)
	}
	return clean
}

// rows returns the rows that a line covers in one of its columns, with a margin. They are within the plane.
func (l *line) rows(x int, margin float64, within plane) (top, bottom int) {
	y, half := l.at(float64(x)), float64(l.thickness)/2+margin
	return max(int(math.Ceil(y-half)), 0), min(int(math.Floor(y+half))+1, within.height)
}

// These say where a pixel lies.
const (
	elsewhere = iota
	inCorner
	besideLine
)

// mark notes the pixels that are on a line, right beside it, or in the corners at its ends.
func (l *line) mark(near plane) {
	paint := func(from, to int, margin float64, where byte) {
		for x := max(from, 0); x < min(to, near.width); x++ {
			for y, bottom := l.rows(x, margin, near); y < bottom; y++ {
				near.row(y)[x] = max(near.row(y)[x], where)
			}
		}
	}
	paint(l.from-2, l.to()+2, max(1.5, float64(l.thickness)/6), besideLine)
	paint(l.from-l.corner, l.from+l.corner/2, float64(l.corner), inCorner)
	paint(l.to()-l.corner/2, l.to()+l.corner, float64(l.corner), inCorner)
}

// contact is what touches a line in one column.
type contact struct {
	above, below bool
	peak         int
}

func (c contact) any() bool { return c.above || c.below }

// contacts returns what touches a line in each of its columns.
func (t tracer) contacts(l *line) []contact {
	contacts, heavy := make([]contact, len(l.centres)), make([]bool, len(l.centres))
	for i, y := range l.centres {
		s, half := t.sectionAt(l.from+i, y, l.thickness+3), float64(l.thickness)/2
		heavy[i] = 10*s.mass > 13*l.mass
		if s.height() > l.thickness+1 || s.height() > l.thickness && 2*s.mass > 3*l.mass {
			contacts[i] = contact{float64(s.top) < y-half-0.25, float64(s.bottom-1) > y+half+0.25, s.peak}
		}
	}
	// A stroke that goes on along the line makes it darker.
	for i := 1; i < len(contacts); i++ {
		if heavy[i] && !contacts[i].any() {
			contacts[i] = contacts[i-1]
		}
		if back := len(contacts) - 1 - i; heavy[back] && !contacts[back].any() {
			contacts[back] = contacts[back+1]
		}
	}
	// A stroke that crosses at a slant goes in on one side, and comes out a little further along on the other.
	last := -1
	for i, c := range contacts {
		if !c.any() {
			continue
		}
		if last >= 0 && i-last <= 2*l.thickness+1 && contacts[last].above != c.above && contacts[last].below != c.below {
			for between := last + 1; between < i; between++ {
				contacts[between] = c
			}
		}
		last = i
	}
	return contacts
}

// erase erases a line, but for the columns in which a stroke touches it. If the stroke is
// much stronger than the line and only touches it, the two can be told apart there too.
func (t tracer) erase(l *line) {
	for i, c := range t.contacts(l)[:min(l.to(), t.ink.width)-l.from] {
		x, limit := l.from+i, 3*l.strength/2+faintest/2
		if c.any() && !l.isBorder(t.ink) {
			if c.peak < limit || c.above && c.below {
				continue
			}
			limit = 5 * l.strength / 4
		}
		for y, bottom := l.rows(x, 1.5, t.ink); y < bottom; y++ {
			if v := &t.ink.row(y)[x]; int(*v) < limit {
				*v = 0
			}
		}
	}
}

// isBorder reports whether a line lies along the top or the bottom edge, as the frame of a window does.
func (l *line) isBorder(ink plane) bool {
	half, first, last := float64(l.thickness)/2, l.centres[0], l.centres[len(l.centres)-1]
	return max(first, last) < half+0.5 || min(first, last) > float64(ink.height)-half-1.5
}

// closeLoops puts back short stretches of a line that both of a character's arms run into,
// since the bottom of a 0 or a 6 may lie wholly within the line that it stands on.
func (l *line) closeLoops(t tracer, clean plane, components []Component) {
	contacts := t.contacts(l)
	for _, b := range components {
		if y := l.at(b.Centre()[0]); math.Abs(b.Bottom-1-y) > float64(l.thickness)/2+1.5 || b.Top > y-4*float64(l.thickness) {
			continue
		}
		var touching []int // the columns in which it has ink just above the line
		for _, p := range b.Pixels {
			i := int(p.X) - l.from
			if i >= 0 && i < len(contacts) && contacts[i].above && float64(p.Y) > l.centres[i]-float64(l.thickness)/2-1.5 {
				touching = append(touching, int(p.X))
			}
		}
		touching = sortedBy(touching, func(x int) float64 { return float64(x) })
		for i := 1; i < len(touching); i++ {
			from, to := touching[i-1], touching[i]
			// The arms of a loop lean in. Two digits that are joined higher up have no such narrow gap.
			for x := from; x <= to && float64(to-from) < 0.45*b.Height(); x++ {
				for y, bottom := l.rows(x, 0.5, clean); y < bottom; y++ {
					clean.row(y)[x] = t.ink.row(y)[x]
				}
			}
		}
	}
}
