package curve

import "slices"

// State is all that a later view needs to carry on, but for the optimizer's memory.
type State struct {
	Design  Design
	Shape   string
	Target  []float32
	Weights [4][]float32
	Step    int
	Paused  bool
}

// State returns the fit as it stands.
func (f *Fit) State() State {
	return State{f.design, f.shape, f.target[:], f.learner.weights, f.step, f.Paused}
}

// Restore takes a state, unless its parts do not fit together.
func (f *Fit) Restore(s State) {
	if !s.sound() {
		return
	}
	f.Rebuild(s.Design)
	f.learner.start(s.Weights)
	f.shape, f.target, f.step, f.Paused = s.Shape, Curve(s.Target), min(max(s.Step, 0), roundSteps), s.Paused
	f.shown = f.learner.sum()
}

func (s State) sound() bool {
	n := s.Design.Neurons
	for i, want := range [...]int{n, n, n, 1} {
		if len(s.Weights[i]) != want {
			return false
		}
	}
	return n >= 1 && n <= MostNeurons && slices.Contains(Activations, s.Design.Activation) &&
		len(s.Target) == Samples && (s.Shape == Drawn || slices.Contains(Shapes, s.Shape))
}
