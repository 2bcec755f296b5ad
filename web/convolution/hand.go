package convolution

import (
	"strconv"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/words"
)

// Weights is a hand-made 3×3 filter, row by row.
type Weights [9]float32

// MaxWeight bounds the size of a hand-made weight, so that it fits in its cell.
const MaxWeight = 99

// Starter is a well-known filter to start from.
type Starter struct {
	Name    words.Phrase
	Weights Weights
}

const ninth = 1.0 / 9

// Starters are Sobel's two edge filters, a box blur and a Laplacian.
var Starters = []Starter{
	{"Vertical edges", Weights{-1, 0, 1, -2, 0, 2, -1, 0, 1}},
	{"Horizontal edges", Weights{-1, -2, -1, 0, 0, 0, 1, 2, 1}},
	{"Blur", Weights{ninth, ninth, ninth, ninth, ninth, ninth, ninth, ninth, ninth}},
	{"Outline", Weights{-1, -1, -1, -1, 8, -1, -1, -1, -1}},
}

// ParseWeight reads a weight as it is being typed. An empty field is zero.
func ParseWeight(text string) (float32, error) {
	if text == "" {
		return 0, nil
	}
	if w, err := strconv.ParseFloat(text, 32); err == nil && w >= -MaxWeight && w <= MaxWeight {
		return float32(w), nil
	}
	return 0, fault.New("filter-weight", "a weight must be a number from −%d to %d", MaxWeight, MaxWeight)
}

// bounded returns the nearest weights that are allowed.
func (w Weights) bounded() Weights {
	for i := range w {
		w[i] = min(max(w[i], -MaxWeight), MaxWeight)
	}
	return w
}
