package segment

import (
	"slices"
	"sort"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink/geometry"
	"github.com/inkling-nn/inkling/nn/ink/judge"
	"github.com/inkling-nn/inkling/nn/ink/raster"
)

// Line is a row of pieces, from left to right.
type Line struct {
	geometry.Box
	DigitHeight float64 // how tall its characters are

	pieces []*piece
	stacks []geometry.Box // around its tall characters, roughly, from left to right
	slant  float64        // how far they lean to the right, for each unit of height
	solid  float64        // in a picture, the value of solid ink
}

// piece is a mark or part of one, as the judge sees it: at a standard size, and with the slant taken out.
type piece struct {
	Mark
	upright geometry.Box // in units of the writing's height
	bitmap  raster.Bitmap
	area    float64 // of its ink, in the bitmap's pixels

	cutLeft, cutRight bool // it was cut from other ink on that side
}

// NewLine takes some marks, of which there must be one at least, as a single line.
func NewLine(marks []Mark) (*Line, error) {
	marks = slices.Clone(marks)
	sortAcross(marks)
	if marks = joinOverdrawn(marks); len(marks) > MaxLineMarks {
		return nil, fault.New("too-many-line-marks", "a line has more than %d separate marks", MaxLineMarks)
	}
	l := &Line{Box: boundsOf(marks)}
	l.measure(marks)
	l.pieces = l.newPieces(marks)
	if l.slant = measureSlant(l.pieces, l.DigitHeight); l.slant != 0 {
		l.pieces = l.newPieces(marks)
	}
	l.sortPieces()
	return l, nil
}

// joinOverdrawn joins marks that lie over one another in numbers, as in shading or a digit that was gone over.
func joinOverdrawn(marks []Mark) (joined []Mark) {
	const most = 5 // that stay apart
	for len(marks) > 0 {
		count := 1
		for count < len(marks) && !marks[0].corrected && !marks[count].corrected &&
			marks[0].Overlap(marks[count].Box) >= 0.8 && marks[0].Width() < 3*marks[count].Size() {
			count++
		}
		if count <= most {
			count = 1
		}
		joined, marks = append(joined, Join(marks[:count]...)), marks[count:]
	}
	return joined
}

// measure finds the height of the writing. Marks that are one above another count as one.
func (l *Line) measure(marks []Mark) {
	usual, widest, highest := usualHeight(marks), 0.0, 0.0
	for _, m := range marks {
		widest, highest = max(widest, m.Width()), max(highest, m.Height())
		l.solid = max(l.solid, float64(m.Component.Peak))
		if m.Size() < 0.3*usual {
			continue
		}
		if n := len(l.stacks); n > 0 && l.stacks[n-1].Overlap(m.Box) >= 0.6 {
			l.stacks[n-1] = l.stacks[n-1].Union(m.Box)
		} else {
			l.stacks = append(l.stacks, m.Box)
		}
	}
	usual = usualHeight(l.stacks)
	l.stacks = slices.DeleteFunc(l.stacks, func(b geometry.Box) bool { return b.Height() < shortest*usual })

	// The other terms keep the bitmaps small and their coordinates finite, whatever the ink.
	l.DigitHeight = max(usual, widest/16, highest/4, l.Size()/1e5, 1/geometry.MaxCoordinate)
}

func (l *Line) newPieces(marks []Mark) []*piece {
	pieces := make([]*piece, len(marks))
	for i, m := range marks {
		bitmap := l.paint(m, judge.DigitHeight)
		pieces[i] = &piece{Mark: m, upright: m.boundsOn(l.grid(1)), bitmap: bitmap, area: max(bitmap.Area(), 0.01)}
	}
	return pieces
}

func (l *Line) sortPieces() {
	across := func(p *piece) float64 {
		b := p.upright
		if b.Height() < 0.4 && b.Width() > 1.5*b.Height() {
			// The bar of a 5 belongs where it starts, however far it flies over the next digit.
			return min(b.Centre()[0], b.Left+0.25)
		}
		return b.Centre()[0]
	}
	sort.SliceStable(l.pieces, func(i, j int) bool { return across(l.pieces[i]) < across(l.pieces[j]) })
}

// Run is the pieces in [From, To), which may be one character.
type Run struct {
	From, To int
	Box      geometry.Box
}

// Marks returns the line's pieces.
func (l *Line) Marks() []Mark { return l.marks(Run{To: len(l.pieces)}) }

func (l *Line) marks(r Run) []Mark {
	marks := make([]Mark, r.To-r.From)
	for i, p := range l.pieces[r.From:r.To] {
		marks[i] = p.Mark
	}
	return marks
}

// runs lists, in order, the runs of up to so many pieces that are neither too wide nor have too wide a gap.
// A corrected piece is always a run of its own.
func (l *Line) runs(mostPieces int, widest, widestGap float64) (runs []Run) {
	for from, first := range l.pieces {
		box, upright := first.Box, first.upright
		runs = append(runs, Run{from, from + 1, box})
		for to := from + 2; to <= min(from+mostPieces, len(l.pieces)); to++ {
			p := l.pieces[to-1]
			gap, _ := upright.Gaps(p.upright)
			box, upright = box.Union(p.Box), upright.Union(p.upright)
			if first.corrected || p.corrected || gap > widestGap || upright.Width() > widest {
				break
			}
			runs = append(runs, Run{from, to, box})
		}
	}
	return runs
}

// Runs lists the runs that may be a digit or a sign.
func (l *Line) Runs() []Run { return l.runs(8, 2, 0.4) }
