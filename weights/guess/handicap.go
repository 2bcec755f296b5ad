package guess

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
)

// handicap is small for a design whose blocks are alike and usual.
func (d design) handicap() (sum float64) {
	const unusual = 0.05
	hidden := d[1 : len(d)-1]
	for i, b := range hidden {
		if b.activation != relu && (i == 0 || b.activation != hidden[i-1].activation) {
			sum += unusual
		}
		if b.order != b.usualOrder && (i == 0 || b.order != hidden[i-1].order) {
			sum += unusual
		}
	}
	return sum + unusual*d.rarity()
}

// rarity says how unusual a geometry is. The usual one pads every convolution alike,
// and has no stride, and no pool but "pool 2", at most twice.
func (d design) rarity() (sum float64) {
	add := func(unusual bool, amount float64) {
		if unusual {
			sum += amount
		}
	}
	hasPool := slices.ContainsFunc(d, func(b block) bool { return b.pool.Kind != "" })
	pools := 0
	var padded *bool // by the last convolution that could be
	for i, b := range d {
		pooled, strided := b.pool.Kind != "", b.layer.Stride > 1 && !b.known
		if pooled {
			pools++
		}
		add(pooled && pools > 2, 0.5)
		add(pooled && i == 0, 2.5)
		add(pooled && (b.pool.Window != 2 || b.pool.Stride != 0), 2)
		add(b.pool.Kind == nn.AvgPool, 0.25)
		add(strided, float64(b.layer.Stride)-1)
		add(strided && hasPool, 1)
		add(strided && pooled, 1)
		add(b.shrink.Kind != "", 1)
		add(b.shrink.Kind == nn.Pool || b.shrink.Stride != 0, 1.5)
		add(b.shrink.Kind != "" && d[i+1].inputs != b.layer.Units, 1.5) // it is not global
		if b.layer.Window > 1 && !b.known {
			add(padded != nil && *padded != b.layer.Same, 1)
			padded = &b.layer.Same
		}
	}
	return sum
}
