// Package orientation tells whether pictures of digits were stored row by row or column by column.
// It compares the mean picture of each digit with a plain sketch of that digit, both ways round.
package orientation

import (
	"math"
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
)

// Evidence is what a set's pictures show of how they were stored.
type Evidence int

// Only Upright and Transposed are firm.
const (
	Unknown Evidence = iota // as for anything but digits
	Upright
	Transposed
	LeansTransposed
)

// sketches are the digits in one stroke each, with y downward.
var sketches = [digit.Count]ink.Stroke{
	{{5, 0}, {2, 2}, {0, 7}, {2, 10}, {6, 8}, {8, 3}, {7, 0}, {5, 0}},
	{{5, 0}, {3, 10}},
	{{1, 1}, {5, 0}, {6, 3}, {4, 8}, {0, 9}, {1, 7}, {4, 7}, {9, 9}},
	{{1, 0}, {6, 1}, {3, 4}, {7, 6}, {5, 9}, {0, 9}},
	{{2, 0}, {0, 5}, {6, 5}, {7, 0}, {5, 10}},
	{{9, 0}, {3, 1}, {2, 4}, {6, 6}, {4, 10}, {0, 9}},
	{{5, 0}, {2, 3}, {0, 7}, {2, 10}, {6, 8}, {6, 5}, {2, 7}},
	{{0, 1}, {7, 0}, {3, 10}},
	{{5, 0}, {2, 2}, {5, 7}, {2, 10}, {0, 8}, {7, 2}, {5, 0}},
	{{6, 1}, {3, 0}, {0, 3}, {2, 5}, {6, 3}, {6, 1}, {4, 10}},
}

// Of looks at the pictures whose labels are 0 to 9.
func Of(set dataset.Set) Evidence {
	const enoughDigits, alike, margin = 5, 0.45, 0.25
	var means, upright, transposed []grid
	for d, mean := range meanDigits(set) {
		if mean == (grid{}) {
			continue
		}
		sketch := ink.Drawing{Strokes: []ink.Stroke{sketches[d]}}.Frame(ink.MassFraming)[:]
		means, upright = append(means, mean), append(upright, coarse(sketch))
		transpose(sketch)
		transposed = append(transposed, coarse(sketch))
	}
	asIs, turned := correlation(means, upright), correlation(means, transposed)
	switch firm := len(means) >= enoughDigits; {
	case firm && asIs > max(alike, turned+margin):
		return Upright
	case firm && turned > max(alike, asIs+margin):
		return Transposed
	case turned > max(asIs, 0)+margin/2:
		return LeansTransposed
	}
	return Unknown
}

// Transpose swaps the rows and columns of each picture, in place.
func Transpose(set dataset.Set) {
	for image := range slices.Chunk(set.Pixels, digit.Pixels) {
		transpose(image)
	}
}

func transpose(image []byte) {
	for y := range digit.Side {
		for x := range y {
			a, b := y*digit.Side+x, x*digit.Side+y
			image[a], image[b] = image[b], image[a]
		}
	}
}

// grid is the share of a picture's ink in each cell of 4×4 pixels. That is coarse enough to hide a writer's style.
type grid [cells * cells]float64

const cell, cells = 4, digit.Side / 4

func coarse(image []byte) (g grid) {
	total := 0.0
	for i, v := range image {
		g[i/digit.Side/cell*cells+i%digit.Side/cell] += float64(v)
		total += float64(v)
	}
	for i := range g {
		g[i] /= max(total, 1)
	}
	return g
}

// meanDigits averages the first pictures of each digit. The grid of a digit that is absent is zero.
func meanDigits(set dataset.Set) (means [digit.Count]grid) {
	const enough = 100
	for d := range means {
		label, count := set.Classes.Index(strconv.Itoa(d)), 0.0
		for i := 0; label >= 0 && i < set.Len() && count < enough; i++ {
			if int(set.Labels[i]) != label {
				continue
			}
			count++
			for j, v := range coarse(set.Image(i)) {
				means[d][j] += (v - means[d][j]) / count
			}
		}
	}
	return means
}

// correlation runs from −1 to 1. Each list's mean grid is subtracted first, so that
// only what sets one digit apart from the others counts.
func correlation(a, b []grid) float64 {
	var ab, aa, bb float64
	for j := range cells * cells {
		var meanA, meanB float64
		for i := range a {
			meanA, meanB = meanA+a[i][j]/float64(len(a)), meanB+b[i][j]/float64(len(b))
		}
		for i := range a {
			x, y := a[i][j]-meanA, b[i][j]-meanB
			ab, aa, bb = ab+x*y, aa+x*x, bb+y*y
		}
	}
	if aa == 0 || bb == 0 {
		return 0
	}
	return ab / math.Sqrt(aa*bb)
}
