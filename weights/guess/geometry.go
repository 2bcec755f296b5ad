package guess

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
)

// A geometry is a design's paddings, strides and pools. It fits if it brings
// an image down to as many numbers as the first dense layer takes.

// usualPools has no pool first, and then the others from the most usual.
var usualPools = []nn.Layer{
	{}, {Kind: nn.Pool, Window: 2}, {Kind: nn.Pool, Window: 3}, {Kind: nn.Pool, Window: 3, Stride: 2},
	{Kind: nn.Pool, Window: 4}, {Kind: nn.Pool, Window: 2, Stride: 1},
}

// partial is a design's first blocks, with the shape that they make.
type partial struct {
	design
	out nn.Shape
}

// geometries returns designs that fit, from the most usual.
func geometries(blocks design, clues Clues) (fitting []design) {
	pools := slices.Clone(usualPools)
	for _, l := range clues.Layers {
		if isPool := l.Kind == nn.Pool || l.Kind == nn.AvgPool; isPool && len(pools) < 2*len(usualPools) {
			if l.Kind = nn.Pool; !slices.Contains(pools, l) {
				pools = append(pools, l)
			}
		}
	}
	dense := slices.IndexFunc(blocks, func(b block) bool { return b.layer.Kind == nn.Dense })
	partials := []partial{{out: digit.Shape}}
	for _, b := range blocks[:dense] {
		partials = extend(partials, b.variants(pools))
	}
	for _, p := range partials {
		for _, shrink := range shrinks(p.out, blocks[dense].inputs, p.design[dense-1].pool.Kind != "") {
			d := slices.Concat(p.design, blocks[dense:])
			d[dense-1].shrink = shrink
			fitting = append(fitting, d)
		}
	}
	slices.SortStableFunc(fitting, func(a, b design) int { return cmp.Compare(a.rarity(), b.rarity()) })
	return fitting
}

// extend is a step of a beam search. It tries each variant of a block after each
// beginning, and keeps only the most usual results that give each size of image.
func extend(partials []partial, variants []block) (longer []partial) {
	const beam = 24
	type extension struct {
		partial, variant int
		out              nn.Shape
		rarity           float64
	}
	var extensions []extension
	for i, p := range partials {
		d := append(slices.Clone(p.design), block{})
		for j, variant := range variants {
			if out, ok := shapeAfter(p.out, variant.layer, variant.pool); ok {
				d[len(d)-1] = variant
				extensions = append(extensions, extension{i, j, out, d.rarity()})
			}
		}
	}
	slices.SortStableFunc(extensions, func(a, b extension) int { return cmp.Compare(a.rarity, b.rarity) })
	taken := map[nn.Shape]int{}
	for _, e := range extensions {
		if taken[e.out]++; taken[e.out] <= beam {
			longer = append(longer, partial{append(slices.Clone(partials[e.partial].design), variants[e.variant]), e.out})
		}
	}
	return longer
}

// variants returns the block with each usual padding, stride and pool.
func (b block) variants(pools []nn.Layer) (all []block) {
	layers := []nn.Layer{b.layer}
	if b.layer.Kind == nn.Conv && !b.known {
		layers = nil
		for _, stride := range []int{0, 2, 3} {
			b.layer.Stride, b.layer.Same = stride, false
			layers = append(layers, b.layer)
			if b.layer.Same = true; b.layer.Window > 1 {
				layers = append(layers, b.layer)
			}
		}
	}
	for _, b.layer = range layers {
		for _, b.pool = range pools {
			all = append(all, b)
		}
	}
	return all
}

func shapeAfter(shape nn.Shape, layers ...nn.Layer) (nn.Shape, bool) {
	for _, l := range layers {
		if l.Kind == "" {
			continue
		}
		stage, err := nn.LibraryLimits.Place(l, shape)
		if err != nil {
			return shape, false
		}
		shape = stage.Out
	}
	return shape, true
}

// shrinks returns the last pools that bring a shape down to so many numbers. The zero layer stands for none.
func shrinks(in nn.Shape, numbers int, pooled bool) []nn.Layer {
	side := 1
	for side < in.Height && side*side*in.Channels < numbers {
		side++
	}
	switch {
	case side*side*in.Channels != numbers:
		return nil
	case side == in.Height:
		return []nn.Layer{{}}
	case side == 1 && !pooled:
		return []nn.Layer{{Kind: nn.AvgPool, Window: in.Height}, {Kind: nn.Pool, Window: in.Height}}
	}
	// An adaptive pool covers the whole image with evenly spaced windows.
	stride := in.Height / side
	adaptive := nn.Layer{Kind: nn.AvgPool, Window: in.Height - (side-1)*stride}
	if stride != adaptive.Window {
		adaptive.Stride = stride
	}
	return []nn.Layer{adaptive}
}
