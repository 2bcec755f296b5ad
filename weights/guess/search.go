package guess

import (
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

// cheap is the most work of a network that is searched thoroughly.
const cheap = 2e6

// isGood reports whether the current design reads enough of the hard images that the search need go no further afield.
func (s *search) isGood() bool {
	least := 0.85
	if s.work <= cheap {
		least = 0.92
	}
	return s.accuracy(s.current(), s.mostImages) >= least
}

// run returns the best entry. Under the wrong activation, even the right
// geometry may read nothing, so a poor result makes it start again from others.
func (s *search) run() entry {
	s.expected = 25 * s.mostImages * s.work
	var finalists []entry
	for _, activation := range []nn.Layer{relu, {Kind: nn.Sigmoid}, {Kind: nn.Tanh}} {
		s.design = s.geometries[0].with(every, func(b *block) { b.activation = activation })
		s.descend()
		finalists = append(finalists, s.current())
		if s.isGood() || s.exhausted() {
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

// isHopeless reports whether the current design gets most of the hard images wrong.
func (s *search) isHopeless() bool { return s.accuracy(s.current(), s.mostImages) < 0.5 }

func (s *search) descend() {
	s.tryScalings()
	for round := range 4 {
		if s.try(s.otherGeometries(round%2 == 1)); round == 0 && s.isHopeless() {
			s.tryScalingsAndGeometries()
		}
		before := s.current()
		s.tryScalings()
		s.try(s.otherActivations(every))
		s.try(s.otherPools(every))
		s.try(s.otherOrders(every))
		isGood := s.isGood()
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
	return s.err != nil || s.spent > min(max(6000*s.work, 20e9), 400e9)
}

func (s *search) current() entry { return s.entry(s.design.layers(), s.scaling, s.design.handicap()) }

func (s *search) canBuild(layers nn.Layers) bool {
	if _, err := nn.TabLimits.Plan(architecture(layers)); err != nil {
		return false
	}
	_, err := s.predict(entry{layers: layers}, s.images.Image(0))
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

// tryScalingsAndGeometries changes both at once. A network with batchnorm may read nothing until both are right.
func (s *search) tryScalingsAndGeometries() {
	var designs []design
	var entries []entry
	for _, s.scaling = range s.Scalings {
		s.try(s.otherGeometries(false))
		designs, entries = append(designs, s.design), append(entries, s.current())
	}
	best := s.race(entries, s.mostImages)
	s.design, s.scaling = designs[best], entries[best].scaling
}
