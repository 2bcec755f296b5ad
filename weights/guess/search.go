package guess

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn"
)

// search finds a design by coordinate descent: it races the choices for one part, such as
// the activation, with the others as they stand, and goes round until none changes.
type search struct {
	*racer
	clues      Clues
	geometries []design // from the most usual

	design  design
	scaling nn.Scaling
}

var usualActivations = []nn.Layer{
	relu, {Kind: nn.Tanh}, {Kind: nn.Sigmoid}, {Kind: nn.LeakyRelu, Slope: nn.DefaultSlope}, {Kind: nn.Gelu}, {},
}

// A design that reads these shares of the hard images is worth keeping, or needs no refining.
const decent, good = 0.75, 0.9

// cheap is the most work of a network that is refined however good it is.
const cheap = 2e6

// run returns the best entry. Under the wrong activation or scaling, even the right
// geometry may read nothing, so a poor result makes it start again from others.
func (s *search) run() entry {
	s.expected = 30 * s.mostImages * s.work
	var finalists []entry
	for start, activation := range []nn.Layer{relu, relu, {Kind: nn.Tanh}, {Kind: nn.Sigmoid}} {
		s.design = s.geometries[0].with(every, func(b *block) { b.activation = activation })
		s.scaling = s.Scalings[min(start%2, len(s.Scalings)-1)]
		s.descend()
		finalists = append(finalists, s.current())
		if s.accuracy(s.current(), s.mostImages) >= decent || s.exhausted() {
			break
		}
	}
	if s.canBuild(s.clues.Layers) {
		for i := range finalists {
			finalists[i].handicap += 0.1 // the file's word counts for something
		}
		finalists = append(finalists, s.underEachScaling(s.clues.Layers, 0)...)
	}
	best := finalists[s.race(finalists, s.mostImages)]
	finalists = s.underEachScaling(best.layers, 0)
	return finalists[s.race(finalists, s.finalImages)]
}

func (s *search) descend() {
	for round := range 4 {
		s.try(s.otherGeometries(round%2 == 1))
		before := s.current()
		s.tryScalings()
		if round == 0 && s.scaling != before.scaling {
			s.try(s.otherGeometries(false))
			before = s.current()
		}
		s.try(s.otherActivations(every))
		s.try(s.otherPools(every))
		s.try(s.otherOrders(every))
		isGood := s.accuracy(s.current(), s.mostImages) >= good
		if !isGood || s.work <= cheap {
			s.refine()
		}
		settled := slices.Equal(s.design.layers(), before.layers) && s.scaling == before.scaling
		if settled && (isGood || round > 0) || s.exhausted() {
			return
		}
	}
}

// refine lets the convolutions differ from the dense layers, and then each block from the others.
func (s *search) refine() {
	for _, kind := range []nn.Kind{nn.Conv, nn.Dense} {
		ofKind := func(i int) bool { return s.design[i].layer.Kind == kind }
		s.try(slices.Concat(s.otherActivations(ofKind), s.otherOrders(ofKind)))
	}
	for index := range s.design {
		only := func(i int) bool { return i == index }
		s.try(slices.Concat(s.otherActivations(only), s.otherPools(only), s.otherOrders(only)))
	}
}

func every(int) bool { return true }

// exhausted ends a search that would take too long: in a browser, some seconds, or up to half a minute for a vast network.
func (s *search) exhausted() bool {
	return s.err != nil || s.spent > min(max(6000*s.work, 50e9), 400e9)
}

func (s *search) current() entry { return s.entry(s.design.layers(), s.scaling, s.design.handicap()) }

func (s *search) canBuild(layers nn.Layers) bool {
	if _, err := nn.TabLimits.Plan(architecture(layers)); err != nil {
		return false
	}
	_, err := s.build(layers)
	return err == nil
}

// try races some designs against the current one, and keeps the winner.
func (s *search) try(rivals []design) {
	designs, entries := []design{s.design}, []entry{s.current()}
	for _, d := range rivals {
		layers := d.layers()
		repeated := slices.ContainsFunc(entries, func(e entry) bool { return slices.Equal(e.layers, layers) })
		if _, err := nn.TabLimits.Plan(architecture(layers)); err == nil && !repeated {
			designs, entries = append(designs, d), append(entries, s.entry(layers, s.scaling, d.handicap()))
		}
	}
	if !s.exhausted() {
		s.design = designs[s.race(entries, s.mostImages)]
	}
}

func (s *search) tryScalings() {
	s.scaling = s.Scalings[s.race(s.underEachScaling(s.design.layers(), 0), s.mostImages)]
}

// otherGeometries returns the most usual geometries, or those nearest to the current one,
// each with the current design's other choices. A cheaper network gets more of them.
func (s *search) otherGeometries(nearest bool) (rivals []design) {
	for _, g := range s.geometries {
		d := slices.Clone(g)
		for i, b := range s.design {
			d[i].activation, d[i].order = b.activation, b.order
			if d[i].pool.Kind != "" {
				d[i].pool.Kind = cmp.Or(b.pool.Kind, nn.Pool)
			}
		}
		rivals = append(rivals, d)
	}
	if nearest {
		slices.SortStableFunc(rivals, func(a, b design) int { return s.design.distance(a) - s.design.distance(b) })
	}
	return rivals[:min(len(rivals), max(min(300e6/s.work, 64), 16))]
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
