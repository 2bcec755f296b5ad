package scan

import (
	"math"
	"slices"
)

// A cell is a frame with just two walls: a single box or tray. So are a square 0 and the top of a 9,
// and so more is asked of it than of a comb.

// hasLid reports whether another base joins the same walls, so that the two make a box.
func (f frame) hasLid(cells []frame) bool {
	return slices.ContainsFunc(cells, func(g frame) bool { return g.base != f.base && g.walls[0].line == f.walls[0].line })
}

// standsFree reports whether a frame is a tray or a box whose walls end there. Those of a 4 or a 9 go on.
func (f frame) standsFree(cells []frame, t tracer) bool {
	width, height := f.size()
	beyond, box := 3.0, f.hasLid(cells)
	if box {
		beyond += min(width, height) / 5 // past a rounded corner
	}
	free := count(f.walls, func(w wall) bool {
		top, bottom := float64(w.from)-beyond, max(float64(w.to()), w.y)+beyond+float64(f.base.thickness)
		reach := float64(w.thickness + 2)
		bare := func(y float64) bool { return t.countIn(int(y), w.at(y)-reach, w.at(y)+reach) == 0 }
		return bare(top) && bare(bottom) && (box || w.up > w.down)
	})
	// In a column of boxes, it is the next box that lies beyond.
	return free == 2 || box && count(cells, f.matches) >= 6
}

// isEmptyBox tells a box or tray with nothing in it from a square 0, which is narrower and bolder, and has no exact twin.
func (f frame) isEmptyBox(cells []frame) bool {
	width, height := f.size()
	if max(width, height) < 12*float64(f.base.mass)/float64(f.base.strength) {
		return false
	}
	twin := func(g frame) bool { return g.walls[0].line != f.walls[0].line && f.matches(g) }
	return width > 0.9*height && f.hasLid(cells) || width > 0.7*height && slices.ContainsFunc(cells, twin)
}

// addCell adds a single box or tray, and its lid if there is one among the level lines.
func (r *ruling) addCell(f frame, level []*line) {
	width, height := f.size()
	for _, base := range level[:min(len(level), mostLines)] {
		left, meetsLeft := meeting(base, f.walls[0].line)
		_, meetsRight := meeting(base, f.walls[1].line)
		if base == f.base || meetsLeft && meetsRight && min(left.up, left.down) < height/10 && base.length() < 1.2*width {
			base.corner = int(min(width, height) / 4)
			r.add(frame{base: base, walls: f.walls}, 0)
		}
	}
}

// size returns the width and height of a single box or tray.
func (f frame) size() (width, height float64) {
	return f.walls[1].x - f.walls[0].x, f.walls[0].length()
}

// matches reports whether two boxes or trays were printed alike.
func (f frame) matches(g frame) bool {
	width, height := f.size()
	otherWidth, otherHeight := g.size()
	return near(width+20, otherWidth+20, 1.08) && near(height+20, otherHeight+20, 1.15) && f.walls[0].samePen(g.walls[0], 1.5)
}

// holdsWriting reports whether a good part of the rows of a box or tray have ink between its walls.
func (f frame) holdsWriting(cells []frame, t tracer) bool {
	left, right := f.walls[0], f.walls[1]
	width, height := f.size()
	top := left.from
	if !f.hasLid(cells) && height < width/2 { // writing stands above the walls of a shallow tray
		top -= int(height)
	}
	inset, rows := max(float64(left.thickness)+2, width/8), 0
	for y := top; y < left.to(); y++ {
		from, to := left.at(float64(y))+inset, right.at(float64(y))-inset
		inked := t.countIn(y, from, to)
		offBase := math.Abs(float64(y)-left.y) > float64(f.base.thickness)+2+math.Abs(f.base.slope)*width
		if offBase && inked > 0 && float64(inked) < 0.9*(to-from) {
			rows++
		}
	}
	return float64(rows) > 0.3*height && width > 6*float64(left.thickness)
}
