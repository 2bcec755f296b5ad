package baseline

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// fit trains one machine by sequential minimal optimisation. Each image has a
// weight between 0 and C, times its sign, and the weights sum to zero. Each turn
// moves weight from one image to another: to the one whose margin is most short
// of its sign, from the one that promises most gain (Fan, Chen and Lin's rule).
func (m SVM) fit(train dataset.Set, members []int, signs []float32) (weights []float32, bias float32) {
	if !slices.Contains(signs, 1) || !slices.Contains(signs, -1) {
		return nil, append(signs, 0)[0] // the class that is there wins
	}
	likeness, rows := newLikeness(train, members, m.Gamma), make([][]float32, len(members))
	row := func(k int) []float32 {
		if rows[k] == nil {
			rows[k] = kernel.Floats(len(members))
			likeness.to(train.Slice(members[k], members[k]+1), rows[k])
		}
		return rows[k]
	}
	weights = make([]float32, len(members))
	low, high := make([]float32, len(members)), make([]float32, len(members))
	for k, sign := range signs {
		low[k], high[k] = min(sign, 0)*float32(m.C), max(sign, 0)*float32(m.C)
	}
	short := slices.Clone(signs) // sign − Σ weight·likeness
	for {
		to, most, least := 0, float32(-math.MaxFloat32), float32(math.MaxFloat32)
		for k, s := range short {
			if s > most && weights[k] < high[k] {
				to, most = k, s
			}
			if s < least && weights[k] > low[k] {
				least = s
			}
		}
		if most-least < 1e-3 {
			return weights, (most + least) / 2
		}

		from, best, amount := 0, float32(0), float32(0)
		for k, alike := range row(to) {
			if gap, curve := most-short[k], 2.000001-2*alike; gap > 0 && gap*gap > best*curve && weights[k] > low[k] {
				from, best, amount = k, gap*gap/max(curve, 1e-6), gap/max(curve, 1e-6)
			}
		}
		amount = min(amount, high[to]-weights[to], weights[from]-low[from])
		weights[to], weights[from] = min(weights[to]+amount, high[to]), max(weights[from]-amount, low[from])
		gained, lost := row(to), row(from)
		for k := range short {
			short[k] -= amount * (gained[k] - lost[k])
		}
	}
}
