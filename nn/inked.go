package nn

import (
	"math/bits"
	"slices"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// inkedPatches lists the patches of a batch, without the blank ones at the ends of
// each row. In a picture of a digit, those are a third or more.
type inkedPatches struct {
	corners []uint32 // where each begins in x
	outputs []uint32 // where its row begins in y; nil if none was left out
	filters int
	starts  []uint32 // of every row of y
	room    [2][]uint32
}

// find chooses among all the corners of x, and reports whether any is left. It
// looks only at images with one channel, a row of which fits in a word's bits.
func (p *inkedPatches) find(x []float32, in Shape, window int, all []uint32, filters int) bool {
	p.corners, p.outputs, p.filters = all, nil, filters
	if in.Channels > 1 || max(in.Width, in.Height) > 64 {
		return true
	}
	for len(p.starts) < len(all) {
		p.starts = append(p.starts, uint32(len(p.starts)*filters))
	}
	p.room[0], p.room[1] = slices.Grow(p.room[0][:0], len(all)), slices.Grow(p.room[1][:0], len(all))
	corners, outputs := p.room[0][:len(all)], p.room[1][:len(all)]
	width, patch, n := in.Width-window+1, 0, 0
	var rows [64]uint64 // bit i of rows[y] is set if pixel (i, y) is not zero
	for ; len(x) > 0; x = x[in.Size():] {
		for y := range in.Height {
			rows[y] = kernel.NonZeros(x[y*in.Width:][:in.Width])
		}
		for y := 0; y+window <= in.Height; y, patch = y+1, patch+width {
			var inked uint64
			for _, row := range rows[y : y+window] {
				inked |= row
			}
			if inked == 0 {
				continue
			}
			// Take every patch from the first that reaches the ink to the last.
			from, to := patch+max(bits.TrailingZeros64(inked)-window+1, 0), patch+min(bits.Len64(inked), width)
			copy(outputs[n:], p.starts[from:to])
			n += copy(corners[n:], all[from:to])
		}
	}
	p.corners, p.outputs = corners[:n], outputs[:n]
	return n > 0
}

// rows returns the rows of y, or of dy, that belong to the listed patches.
func (p *inkedPatches) rows(y []float32) kernel.Matrix {
	return kernel.Matrix{Data: y, Rows: len(p.corners), Cols: p.filters, Stride: p.filters, Starts: p.outputs}
}
