package segment

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn/ink/judge"
)

// measureSlant returns how far the writing leans to the right for each unit of height. It shears the
// ink by several amounts, and keeps the one that piles it into the fewest columns (a projection profile).
func (l *Line) measureSlant() (slant float64) {
	const margin = 2 * judge.DigitHeight
	var scores [12]float64
	shear := func(i int) float64 { return float64(i-2) / 10 }
	for _, p := range l.pieces {
		columns := make([]int, p.bitmap.Width+p.bitmap.Height+margin)
		for i := range scores {
			clear(columns)
			for y := range p.bitmap.Height {
				shifted := columns[int(shear(i)*float64(y)+margin/2+0.5):]
				for x, v := range p.bitmap.Row(y) {
					shifted[x] += int(v)
				}
			}
			for _, sum := range columns {
				scores[i] += float64(sum) * float64(sum)
			}
		}
	}
	return shear(slices.Index(scores[:], slices.Max(scores[:])))
}

// sortPieces puts the pieces in order from left to right, as they would be if the writing stood upright.
func (l *Line) sortPieces() {
	order := func(p *piece) float64 {
		x, y := p.Centre()[0], p.Centre()[1]
		if p.Height() < 0.4*l.DigitHeight && p.Width() > 1.5*p.Height() {
			// The bar of a 5 belongs where it starts, however far it flies over the next digit.
			x = min(x, p.Left+0.25*l.DigitHeight)
		}
		return x + l.Slant*(y-middleAt(l.stacks, x, l.DigitHeight))
	}
	for _, p := range l.pieces {
		p.order = order(p)
	}
	slices.SortStableFunc(l.pieces, func(a, b *piece) int { return cmp.Compare(a.order, b.order) })
}
