package segment

import (
	"sort"

	"github.com/inkling-nn/inkling/nn/ink/raster"
)

// measureSlant returns how far some writing leans to the right for each unit of height. It is the
// median of its tall pieces' slants, by area, so that a slash does not sway it.
//
// One character shows its own shape and not the hand's slant, so a short line counts for less.
func measureSlant(pieces []*piece, height float64) float64 {
	type vote struct{ slant, area float64 }
	var votes []vote
	total, characters := 0.0, 0.0
	for _, p := range pieces {
		if p.Height() >= shortest*height {
			votes, total = append(votes, vote{slantOf(p.bitmap), p.area}), total+p.area
			characters += max(p.Width()/height, 1)
		}
	}
	sort.SliceStable(votes, func(i, j int) bool { return votes[i].slant < votes[j].slant })
	below := 0.0
	for _, v := range votes {
		if below += v.area; 2*below >= total {
			return v.slant * min(max(characters-1.5, 0)/2.5, 1)
		}
	}
	return 0
}

// slantOf shears some ink by several amounts, and returns the one that piles it
// into the fewest columns (the sharpest projection profile).
func slantOf(b raster.Bitmap) (best float64) {
	columns, sharpest := make([]int, b.Width+2*b.Height), 0
	for tenths := -2; tenths <= 9; tenths++ {
		clear(columns)
		for y := range b.Height {
			shifted := columns[(10*b.Height+tenths*y+5)/10:]
			for x, v := range b.Row(y) {
				shifted[x] += int(v)
			}
		}
		sharpness := 0
		for _, sum := range columns {
			sharpness += sum * sum
		}
		if sharpness > sharpest {
			best, sharpest = float64(tenths)/10, sharpness
		}
	}
	return best
}
