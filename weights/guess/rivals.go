package guess

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn"
)

// otherGeometries returns the most usual geometries, or those nearest to the current one,
// each with the current design's other choices. A cheaper network gets more of them.
func (s *search) otherGeometries(nearest bool) (rivals []design) {
	pool := nn.Pool
	if i := slices.IndexFunc(s.design, func(b block) bool { return b.pool.Kind != "" }); i >= 0 {
		pool = s.design[i].pool.Kind
	}
	for _, g := range s.geometries {
		d := slices.Clone(g)
		for i, b := range s.design {
			d[i].activation, d[i].order = b.activation, b.order
			if d[i].pool.Kind != "" {
				d[i].pool.Kind = cmp.Or(b.pool.Kind, pool)
			}
		}
		rivals = append(rivals, d)
	}
	if nearest {
		slices.SortStableFunc(rivals, func(a, b design) int { return s.design.distance(a) - s.design.distance(b) })
	}
	return rivals[:min(len(rivals), max(min(200e6/s.work, 64), 12))]
}

func (d design) distance(other design) (blocks int) {
	for i := range d {
		if d[i] != other[i] {
			blocks++
		}
	}
	return blocks
}

// otherActivations has the usual ones, and any that the file mentions.
func (s *search) otherActivations(chosen func(int) bool) (rivals []design) {
	activations := slices.Clone(usualActivations)
	if s.work <= cheap {
		activations = append(activations, nn.Layer{Kind: nn.LeakyRelu, Slope: 0.1}, nn.Layer{Kind: nn.LeakyRelu, Slope: 0.2})
	}
	if i := slices.IndexFunc(s.clues.Layers, func(l nn.Layer) bool { return l.Kind == nn.LeakyRelu }); i >= 0 {
		activations = append(activations, s.clues.Layers[i])
	}
	for _, activation := range activations {
		rivals = append(rivals, s.design.with(chosen, func(b *block) { b.activation = activation }))
	}
	return rivals
}

func (s *search) otherPools(chosen func(int) bool) (rivals []design) {
	for _, kind := range []nn.Kind{nn.Pool, nn.AvgPool} {
		rivals = append(rivals, s.design.with(chosen, func(b *block) {
			if b.pool.Kind != "" {
				b.pool.Kind = kind
			}
		}))
	}
	return rivals
}

func (s *search) otherOrders(chosen func(int) bool) (rivals []design) {
	for _, order := range orders {
		rivals = append(rivals, s.design.with(chosen, func(b *block) { b.order = order }))
	}
	return rivals
}
