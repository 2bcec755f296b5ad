package plane

import "github.com/inkling-nn/inkling/web/scene"

// The cells along a side of the large picture, and of a neuron's own.
const largeSide, smallSide = 80, 28

// view is what a player knows of its pictures.
type view struct {
	plot    scene.Box // of the plane, in its picture
	wiring  scene.Box // of the network, in its own
	pointed *Neuron
	cursor  *Point // the keyboard's place on the plane

	still        bool
	large, small *grid
	frozen       *Run // under reduced motion, the copy that the pictures show until the run stops

	before field   // the perceptron's sums before its last correction
	glide  float64 // how much of the way from there its boundary has yet to move
}

// shown returns the run as the pictures should show it.
func (p *Player) shown() *Run {
	if p.large == nil {
		p.large, p.small = newGrid(p.Features, largeSide), newGrid(p.Features, smallSide)
	}
	if !p.still || p.Status != Running {
		p.frozen = nil
		return p.Run
	}
	if p.frozen == nil {
		run := *p.Run
		run.Network, run.History = p.Network.Clone(), append([]Record(nil), p.History...)
		p.frozen = &run
	}
	return p.frozen
}

// leaveBehind notes where a perceptron's boundary is, before a correction moves it.
func (p *Player) leaveBehind() {
	if p.shown() == p.Run && p.Rule == Perceptron {
		p.before, p.glide = p.sums(p.large.x), 1
	}
}

// shownNeuron returns the one whose picture is large.
func (p *Player) shownNeuron() Neuron {
	if p.pointed != nil {
		return *p.pointed
	}
	return p.output()
}

// PointAt shows large the neuron at a place in the network's picture, or the output if there is none.
// It reports whether that is a change.
func (p *Player) PointAt(at scene.Point) bool {
	var found *Neuron
	for column, count := range p.columns() {
		for row := range count {
			if n := (Neuron{column, row}); p.tile(n).Inset(-6).Contains(at) {
				found = &n
			}
		}
	}
	changed := (found == nil) != (p.pointed == nil) || found != nil && *found != *p.pointed
	p.pointed = found
	return changed
}

// MovePointer shows a neighbouring neuron large.
func (p *Player) MovePointer(dx, dy int) {
	n, columns := p.shownNeuron(), p.columns()
	n.Column = min(max(n.Column+dx, 0), len(columns)-1)
	n.Row = min(max(n.Row+dy, 0), columns[n.Column]-1)
	p.pointed = &n
}

// PointAway shows the output large again.
func (p *Player) PointAway() { p.pointed = nil }
