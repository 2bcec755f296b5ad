package csv

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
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
	firstDiffers, lastDiffers int

	// The first cell above 1, and the first between 0 and 1 in a row with none above.
	large, fraction place
}

type rowEnds struct {
	first, last float32
	row         int32
	small       bool // no inner value is above 1, and so they were multiplied by 255
}

type place struct{ row, column int }

const blockSize = dataset.ShardSize * digit.Pixels

// add takes p.values.
func (p *pictures) add(row int, l *layout) {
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
	first, last := p.values[0], p.values[digit.Pixels]
	p.ends = append(p.ends, rowEnds{first, last, int32(row), large < 0})
	if first != inner[0] {
		p.firstDiffers++
	}
	if last != inner[len(inner)-1] {
		p.lastDiffers++
	}
}

func (p *pictures) finish(l *layout) (dataset.Set, error) {
	labelFirst, unit := l.named || p.firstDiffers > 4*p.lastDiffers, p.large.row == 0
	if !labelFirst && p.lastDiffers <= 4*p.firstDiffers {
		return dataset.Set{}, fault.New("label-column-unclear",
			"either the first column or the last could be the label; add a header that names it \"label\"")
	}
	if !unit && p.fraction.row > 0 {
		return dataset.Set{}, fault.New("mixed-scales",
			"row %d runs from 0 to 1 (column %d), but row %d is above 1 (column %d); use one scale throughout",
			p.fraction.row, p.fraction.column, p.large.row, p.large.column)
	}
	set := dataset.Set{Pixels: slices.Concat(p.blocks...)[:len(p.ends)*digit.Pixels], Labels: make([]uint16, len(p.ends))}
	for i, e := range p.ends {
		image := set.Image(i)
		if e.small && !unit {
			for j := range image {
				image[j] /= 255
			}
		}
		label, corner, column, at := e.first, e.last, l.columns[0], digit.Pixels-1
		if !labelFirst {
			copy(image[1:], image)
			label, corner, column, at = e.last, e.first, l.columns[digit.Pixels], 0
		}
		if label >= digit.Count || label != float32(int(label)) {
			return dataset.Set{}, fault.New("bad-label-cell",
				"row %d, column %d: the label is %g, but must be a digit from 0 to 9", e.row, column+1, label)
		}
		if unit {
			corner = min(255*corner, 255)
		}
		set.Labels[i], image[at] = uint16(label), byte(corner+0.5)
	}
	return set, nil
}
