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

// run returns the best entry.
func (s *search) run() entry {
	s.expected = 25 * s.mostImages * s.work
	s.start()
	if !s.isGood() || s.work <= cheap {
		s.refine()
	}
	if !s.isGood() {
		s.try(s.otherGeometries(false))
		s.descend()
		s.refine()
	}
	finalists := []entry{s.current()}
	if s.canBuild(s.clues.Layers) {
		finalists[0].handicap += 0.1 // the file's word counts for something
		finalists = append(finalists, s.underEachScaling(s.clues.Layers, 0)...)
	}
	best := finalists[s.race(finalists, s.mostImages)]
	finalists = s.underEachScaling(best.layers, 0)
	return finalists[s.race(finalists, s.finalImages)]
}

// start descends from the most usual design. Under the wrong activation even the right
// geometry may read nothing, so a poor result makes it descend from other activations too,
// unless drift has been there to guide it.
func (s *search) start() {
	var designs []design
	var entries []entry
	for _, activation := range []nn.Layer{relu, {Kind: nn.Sigmoid}, {Kind: nn.Tanh}} {
		s.design = s.geometries[0]
		if activation != relu { // such a network is in LeNet's style, which may have average pools too
			s.design = s.design.with(every, func(b *block) { b.activation = activation })
			s.try(s.otherPools(every))
		}
		s.tryScalings()
		s.try(s.otherGeometries(false))
		s.descend()
		designs, entries = append(designs, s.design), append(entries, s.current())
		if s.isGood() || s.drift != nil || s.exhausted() {
			break
		}
	}
	best := s.race(entries, s.mostImages)
	s.design, s.scaling = designs[best], entries[best].scaling
}

// descend changes all the blocks alike.
func (s *search) descend() {
	for round := range 3 {
		before := s.current().key()
		s.tryScalings()
		s.try(s.otherActivations(every))
		s.try(s.otherPools(every))
		s.try(s.otherOrders(every))
		s.try(s.otherGeometries(round > 0 || !s.isGood()))
		if s.current().key() == before {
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
	return s.err != nil || s.spent > min(max(6000*s.work, 25e9), 400e9)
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
	if s.exhausted() {
		return
	}
	// The best of many may owe it to luck, so it must beat the current one again on more images.
	best := s.race(entries, s.mostImages)
	if best != 0 && s.race([]entry{entries[0], entries[best]}, s.finalImages) != 0 {
		s.design = designs[best]
	}
}

func (s *search) tryScalings() {
	s.scaling = s.Scalings[s.race(s.underEachScaling(s.design.layers(), 0), s.mostImages)]
}
