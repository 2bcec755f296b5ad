package segment

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink/geometry"
	"github.com/inkling-nn/inkling/nn/ink/judge"
	"github.com/inkling-nn/inkling/nn/ink/raster"
)

// Line is a row of pieces, from left to right.
type Line struct {
	geometry.Box
	DigitHeight float64 // how tall its characters are
	Slant       float64 // how far they lean to the right, for each unit of height

	pieces []*piece
	stacks []geometry.Box // around its tall characters, roughly, from left to right
	solid  float64        // in a picture, the value of solid ink
}

// piece is a mark or part of one, as the judge sees it.
type piece struct {
	Mark
	bitmap raster.Bitmap
	area   float64 // of its ink, in the bitmap's pixels
	order  float64 // the x by which it is sorted
	cut    bool    // it was cut from the ink on its left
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
	for _, m := range marks {
		l.pieces = append(l.pieces, l.newPiece(m))
	}
	l.Slant = l.measureSlant()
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

// pen is the narrowest line that the judge sees, in its pixels.
const pen = 1.4

// grid returns the function that takes a point to a bitmap on which digits are so many pixels high.
func (l *Line) grid(digitHeight float64) func(geometry.Point) geometry.Point {
	return func(p geometry.Point) geometry.Point {
		return geometry.Point{(p[0] - l.Left) / l.DigitHeight * digitHeight, (p[1] - l.Top) / l.DigitHeight * digitHeight}
	}
}

// paint returns a mark on such a bitmap.
func (l *Line) paint(m Mark, digitHeight float64) raster.Bitmap {
	place, scale := l.grid(digitHeight), digitHeight/l.DigitHeight
	corners := geometry.Stroke{place(geometry.Point{m.Left, m.Top}), place(geometry.Point{m.Right, m.Bottom})}
	bitmap := raster.Around(geometry.Bounds(corners), 1.5*pen)
	width := pen
	if m.Size() < 0.12*l.DigitHeight { // a tap of the pen is meant to be seen
		width = 2 * pen
	}
	bitmap.Draw(m.Strokes, width, place)
	if len(m.Component.Pixels) > 0 {
		gain := max(pen/(m.Component.Thickness()*scale), 1) // so that a thin line shows as well
		bitmap.Squares(scale, func(yield func(geometry.Point, float64) bool) {
			for _, p := range m.Component.Pixels {
				if !yield(place(centreOf(p)), gain*min(float64(p.Value)/(0.7*l.solid), 1)) {
					return
				}
			}
		})
	}
	return bitmap
}

func (l *Line) newPiece(m Mark) *piece {
	bitmap := l.paint(m, judge.DigitHeight)
	return &piece{Mark: m, bitmap: bitmap, area: max(bitmap.Area(), 0.01)}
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
		box := first.Box
		runs = append(runs, Run{from, from + 1, box})
		for to := from + 2; to <= min(from+mostPieces, len(l.pieces)); to++ {
			p := l.pieces[to-1]
			gap, _ := box.Gaps(p.Box)
			box = box.Union(p.Box)
			if first.corrected || p.corrected || gap > widestGap*l.DigitHeight || box.Width() > widest*l.DigitHeight {
				break
			}
			runs = append(runs, Run{from, to, box})
		}
	}
	return runs
}

// Runs lists the runs that may be a digit or a sign.
func (l *Line) Runs() []Run { return l.runs(8, 2.1, 0.4) }

// Window paints what the judge sees of a run, in [judge.WindowSize] bytes that are all zero.
func (l *Line) Window(r Run, window []byte) {
	x := r.Box.Centre()[0]
	centre := l.grid(judge.DigitHeight)(geometry.Point{x, middleAt(l.stacks, x, l.DigitHeight)})
	left, top := int(math.Round(centre[0]))-judge.Width/2, int(math.Round(centre[1]))-judge.Height/2
	const neighbours = 12 // on either side, which may show in the window
	for i := max(r.From-neighbours, 0); i < min(r.To+neighbours, len(l.pieces)); i++ {
		b, channel := l.pieces[i].bitmap, 1
		if r.From <= i && i < r.To {
			channel = 0
		}
		from, to := max(b.Left, left), min(b.Left+b.Width, left+judge.Width)
		for y := max(b.Top, top); from < to && y < min(b.Top+b.Height, top+judge.Height); y++ {
			out := window[2*((y-top)*judge.Width+from-left)+channel:]
			for k, v := range b.Row(y - b.Top)[from-b.Left : to-b.Left] {
				out[2*k] = max(out[2*k], v)
			}
		}
	}
}
