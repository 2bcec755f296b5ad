package segment

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink/geometry"
)

// The most separate marks that a line may have, and that all lines together may.
const (
	MaxLineMarks = 500
	MaxMarks     = 5000
)

// Sizes of marks, in units of the height of the writing.
const (
	shortest = 0.5  // a shorter mark cannot start a line, but may join one
	tallest  = 2.4  // a taller one is not part of the same writing
	smallest = 0.3  // smaller writing than this is not read,
	speck    = 0.12 // and under this it is not writing
)

// Lines sorts marks into lines, from top to bottom. It also returns those that may be writing, but are on no line.
//
// Marks of the usual height are chained from left to right, and smaller ones then join the
// nearest chain. What is left may be writing of another size, and is treated likewise.
func Lines(marks []Mark) (lines []*Line, unread []Mark, err error) {
	if len(marks) > MaxMarks {
		return nil, nil, fault.New("too-many-marks", "there are more than %d separate marks", MaxMarks)
	}
	rest := slices.Clone(marks)
	sortAcross(rest)
	var rows []*row
	for main := usualHeight(rest); len(rest) > 0; {
		height := usualHeight(rest)
		if height < smallest*main && !slices.ContainsFunc(rest, func(m Mark) bool { return m.corrected }) {
			unread = slices.DeleteFunc(rest, func(m Mark) bool { return m.Size() < speck*main })
			break
		}
		var found []*row
		found, rest = chain(rest, height)
		found = merged(found, height)
		rest = slices.DeleteFunc(rest, func(m Mark) bool { return attach(m, found, height) })
		rows = append(rows, found...)
	}
	sort.SliceStable(rows, func(i, j int) bool { return rows[i].middle() < rows[j].middle() })
	for i, r := range rows {
		if i+1 < len(rows) {
			unread = append(unread, takeFractionBars(r, rows[i+1])...)
		}
		r.removeUnderlines()
		line, err := NewLine(slices.Concat(r.tall, r.small))
		if err != nil {
			return nil, nil, err
		}
		lines = append(lines, line)
	}
	return lines, unread, nil
}

// usualHeight returns a median of the marks' heights, in which a mark counts as much as it is tall.
func usualHeight[T interface{ Height() float64 }](marks []T) float64 {
	heights, total := make([]float64, len(marks)), 0.0
	for i, m := range marks {
		heights[i] = m.Height()
		total += heights[i]
	}
	slices.Sort(heights)
	below := 0.0
	for _, height := range heights {
		if below += height; below >= 0.55*total {
			return height
		}
	}
	return 0
}

// row is a line in the making.
type row struct {
	tall  []Mark // from left to right
	small []Mark
}

func (r *row) middle() (y float64) {
	for _, m := range r.tall {
		y += m.Centre()[1] / float64(len(r.tall))
	}
	return y
}

// near returns the tall marks on either side of x.
func (r *row) near(x float64) []Mark { return nearest(r.tall, x) }

// nearest returns up to three marks on either side of x, of some that are in order.
func nearest[T interface{ Centre() geometry.Point }](marks []T, x float64) []T {
	i, _ := slices.BinarySearchFunc(marks, x, func(m T, x float64) int { return cmp.Compare(m.Centre()[0], x) })
	return marks[max(i-3, 0):min(i+3, len(marks))]
}

// middleAt returns the level of the middle of some writing at x. Near marks count most, so it follows a slope.
func middleAt[T interface {
	Centre() geometry.Point
	Height() float64
}](marks []T, x, height float64) float64 {
	near := nearest(marks, x)
	first, sum, weights := near[0].Centre()[1], 0.0, 0.0
	for _, m := range near {
		away := (m.Centre()[0] - x) / (1.5 * height)
		weight := m.Height() / height / (1 + away*away)
		sum, weights = sum+weight*(m.Centre()[1]-first), weights+weight
	}
	if !(weights > 0) {
		return first
	}
	return first + sum/weights
}

// offset returns how far a mark's centre is above or below the row's middle.
func (r *row) offset(m Mark, height float64) float64 {
	return math.Abs(m.Centre()[1] - middleAt(r.tall, m.Centre()[0], height))
}

// nearestRow returns the row with the least offset from a mark, or nil if none is within reach.
func nearestRow(m Mark, rows []*row, height, reach float64) (nearest *row) {
	for _, r := range rows {
		if offset := r.offset(m, height); offset <= reach {
			nearest, reach = r, offset
		}
	}
	return nearest
}

// chain puts each mark of about the given height on the row that it continues, or on a new one.
func chain(marks []Mark, height float64) (rows []*row, rest []Mark) {
	for _, m := range marks {
		if m.Height() < shortest*height || m.Height() > tallest*height {
			rest = append(rest, m)
		} else if r := nearestRow(m, rows, height, 0.6*height); r != nil {
			r.tall = append(r.tall, m)
		} else {
			rows = append(rows, &row{tall: []Mark{m}})
		}
	}
	return rows, rest
}

// merged joins rows that are the upper and lower parts of the same characters, as in an 8 of two rings.
func merged(rows []*row, height float64) (whole []*row) {
	sort.SliceStable(rows, func(i, j int) bool { return rows[i].middle() < rows[j].middle() })
	for _, r := range rows {
		if n := len(whole); n > 0 && r.interlocks(whole[n-1], height) {
			whole[n-1].tall = append(whole[n-1].tall, r.tall...)
			sortAcross(whole[n-1].tall)
		} else {
			whole = append(whole, r)
		}
	}
	return whole
}

// interlocks reports whether most marks of the shorter of two rows adjoin the other.
func (r *row) interlocks(other *row, height float64) bool {
	if len(r.tall) > len(other.tall) {
		r, other = other, r
	}
	reach := 0.12 * height
	if len(r.tall) <= 2 && boundsOf(other.tall).Width() < 1.5*height { // a character on its own may be looser
		reach = 0.3 * height
	}
	count := 0
	for _, m := range r.tall {
		if other.adjoins(m, height, reach, reach) {
			count++
		}
	}
	return 3*count >= 2*len(r.tall)
}

// attach adds a mark to the row that it is on or next to, and reports whether there is one.
func attach(m Mark, rows []*row, height float64) bool {
	r := nearestRow(m, rows, height, 3*height)
	if r == nil || m.Height() > tallest*height || !r.adjoins(m, height, 0.6*height, 0.3*height) {
		return false
	}
	r.small = append(r.small, m)
	return true
}

// adjoins reports whether a mark is about level with the row, or within some gaps of one of its marks.
func (r *row) adjoins(m Mark, height, gapX, gapY float64) bool {
	return r.offset(m, height) <= 0.95*height || slices.ContainsFunc(r.near(m.Centre()[0]), func(o Mark) bool {
		x, y := m.Gaps(o.Box)
		return x < gapX && y < gapY
	})
}

// isBar reports whether a mark is a flat line that is clear above or below one of the row's characters.
func (r *row) isBar(m Mark, height float64) bool {
	return !m.corrected && m.Width() > max(0.6*height, 5*m.Height()) && slices.ContainsFunc(r.near(m.Centre()[0]), func(o Mark) bool {
		_, gap := m.Gaps(o.Box)
		return m.Overlap(o.Box) > 0.7 && gap > 0.08*height && gap < height
	})
}

// takeFractionBars takes from two rows the bars that lie between them. Fractions are not read.
func takeFractionBars(upper, lower *row) (bars []Mark) {
	height := usualHeight(upper.tall)
	for _, r := range []*row{upper, lower} {
		r.small = slices.DeleteFunc(r.small, func(m Mark) bool {
			between := upper.isBar(m, height) && lower.isBar(m, height)
			if between {
				bars = append(bars, m)
			}
			return between
		})
	}
	return bars
}

// removeUnderlines takes away the long, flat marks under a row.
func (r *row) removeUnderlines() {
	height := usualHeight(r.tall)
	r.small = slices.DeleteFunc(r.small, func(m Mark) bool {
		over := func(o Mark) bool { return m.Overlap(o.Box) > 0.7 }
		x, y := m.Centre()[0], m.Centre()[1]
		return !m.corrected && m.Width() >= max(1.2*height, 5*m.Height()) &&
			y >= middleAt(r.tall, x, height)+0.4*height && slices.ContainsFunc(r.near(x), over)
	})
}
