package csv

import (
	"regexp"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/label"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// pictures collects rows. Two things may show only at the end of a file: whether
// the label is the first value or the last, and whether full ink is 1 or 255. So
// each row's two ends are kept aside, and the pixels between them are scaled as
// the row itself suggests.
type pictures struct {
	values [1 + digit.Pixels]float32 // of the latest row
	blocks [][]byte                  // a picture's room for each row, with the 783 inner values at its start
	ends   []rowEnds

	// A corner pixel is like its neighbour, and a label seldom is.
	differs  [2]int // rows, for each end
	notPixel [2]int // rows in which that end cannot be a pixel

	// The first cell above 1, and the first between 0 and 1 in a row with none above.
	large, fraction place
}

type rowEnds struct {
	cells [2]string
	row   int32
	small bool // no inner value is above 1, and so they were multiplied by 255
}

type place struct{ row, column int }

const blockSize = dataset.ShardSize * digit.Pixels

// add takes p.values, whose two ends are spelled as in cells.
func (p *pictures) add(row int, l *layout, cells [2]string) {
	inner := p.values[1:digit.Pixels]
	large := slices.IndexFunc(inner, func(v float32) bool { return v > 1 })
	scale := float32(1)
	if large < 0 {
		scale = 255
		if i := slices.IndexFunc(inner, func(v float32) bool { return v > 0 && v < 1 }); i >= 0 && p.fraction.row == 0 {
			p.fraction = place{row, l.columns[1+i] + 1}
		}
	} else if p.large.row == 0 {
		p.large = place{row, l.columns[1+large] + 1}
	}

	at := len(p.ends) * digit.Pixels % blockSize
	if at == 0 {
		p.blocks = append(p.blocks, make([]byte, blockSize))
	}
	pixels := p.blocks[len(p.blocks)-1][at:][:len(inner)]
	for i, v := range inner {
		if v != 0 {
			pixels[i] = byte(v*scale + 0.5)
		}
	}
	p.ends = append(p.ends, rowEnds{cells, int32(row), large < 0})
	for end, neighbour := range [2]float32{inner[0], inner[len(inner)-1]} {
		v := p.values[end*digit.Pixels]
		if v != neighbour {
			p.differs[end]++
		}
		if !isPixel(v) {
			p.notPixel[end]++
		}
	}
}

// labelEnd returns the end that has the labels.
func (p *pictures) labelEnd(l *layout) (int, error) {
	half := len(p.ends) / 2
	switch {
	case l.named || p.notPixel[first] > half:
		return first, nil
	case p.notPixel[last] > half:
		return last, nil
	case p.differs[first] > 4*p.differs[last]:
		return first, nil
	case p.differs[last] > 4*p.differs[first]:
		return last, nil
	}
	return 0, fault.New("label-column-unclear",
		"either the first column or the last could be the label; add a header that names it \"label\"")
}

// countsRows reports whether one end goes up by one in each row, and does so for longer than digits could.
func (p *pictures) countsRows(end int) bool {
	start := number(p.ends[0].cells[end])
	for i, e := range p.ends {
		if v := number(e.cells[end]); v < 0 || v != start+float32(i) {
			return false
		}
	}
	return len(p.ends) > digit.Count
}

// noValue matches what pandas, R and spreadsheets write where they have no number.
var noValue = regexp.MustCompile(`(?i)^(nan|n/?a|<na>|null|-?inf|#(n/a|\S+[!?]))$`)

// missingLabel finds the first row that has such a label, if all the rest have numbers.
func (p *pictures) missingLabel(end int) (missing rowEnds, found bool) {
	for _, e := range slices.Backward(p.ends) {
		if _, ok := label.Number(withDecimalPoint(e.cells[end])); ok {
			continue
		}
		if !noValue.MatchString(e.cells[end]) {
			return rowEnds{}, false
		}
		missing, found = e, true
	}
	return missing, found
}

func (p *pictures) finish(l *layout) (dataset.Set, error) {
	end, err := p.labelEnd(l)
	if err != nil {
		return dataset.Set{}, err
	}
	if !l.named && p.countsRows(end) {
		return dataset.Set{}, fault.New("label-counts-rows",
			"column %d only counts the rows; if it is the label, add a header that names it \"label\"", l.end(end)+1)
	}
	if e, found := p.missingLabel(end); found {
		return dataset.Set{}, fault.New("label-missing", "row %d, column %d: the label is %.20q, where the others are numbers",
			e.row, l.end(end)+1, e.cells[end])
	}
	unit := p.large.row == 0
	if !unit && p.fraction.row > 0 {
		return dataset.Set{}, fault.New("mixed-scales",
			"row %d runs from 0 to 1 (column %d), but row %d is above 1 (column %d); use one scale throughout",
			p.fraction.row, p.fraction.column, p.large.row, p.large.column)
	}
	pixels := slices.Concat(p.blocks...)[:len(p.ends)*digit.Pixels]
	var labels label.List
	for i, e := range p.ends {
		image := pixels[i*digit.Pixels:][:digit.Pixels]
		if e.small && !unit {
			for j := range image {
				image[j] /= 255
			}
		}
		corner, at := number(e.cells[1-end]), digit.Pixels-1
		if !isPixel(corner) {
			return dataset.Set{}, badPixel(int(e.row), l.end(1-end), e.cells[1-end])
		}
		if end == last {
			copy(image[1:], image)
			at = 0
		}
		if unit {
			corner = min(255*corner, 255)
		}
		image[at] = byte(corner + 0.5)
		if err := labels.Add(withDecimalPoint(e.cells[end])); err != nil {
			return dataset.Set{}, fault.New("in-cell", "row %d, column %d: %w", e.row, l.end(end)+1, err)
		}
	}
	return labels.Set(pixels)
}

// withDecimalPoint respells a number that has a decimal comma, and leaves any other text alone.
func withDecimalPoint(cell string) string {
	respelled := strings.Replace(cell, ",", ".", 1)
	if _, ok := label.Number(respelled); ok {
		return respelled
	}
	return cell
}
