// Package curve shows one hidden layer learning a function of one number. A [Fit] holds a target curve,
// which can be drawn on, and a network that follows it. It draws two scenes: the target with the network's
// output, and the neurons' contributions, which add up to that output.
package curve

import "github.com/inkling-nn/inkling/web/scene"

// Fit is a target, and a network on its way there.
type Fit struct {
	Paused bool

	design  Design
	shape   string
	target  Curve
	learner *learner
	step    int     // of the present round
	due     float64 // steps that the clock has allowed, and that are still to be taken
	shown   Sum

	pen         int  // the sample that is pointed at
	inking      bool // the pointer is drawing
	left, right int  // the samples that its stroke has reached
	keyed       bool // the keys have the pen, so it is marked
	chosen      int  // the neuron that is singled out, or none

	upper, lower plot // as they were last drawn
}

const none = -1

// New returns an untrained network, and a target that has one of the [Shapes].
func New(shape string, design Design) *Fit {
	f := &Fit{shape: shape, target: shaped(shape), pen: Samples / 2}
	f.Rebuild(design)
	return f
}

// Rebuild starts afresh on the same target, with a network of a design.
func (f *Fit) Rebuild(design Design) {
	f.design, f.learner, f.step, f.due, f.chosen = design, newLearner(design), 0, 0, none
	f.shown = f.learner.sum()
}

// Pick starts afresh on one of the [Shapes].
func (f *Fit) Pick(shape string) {
	f.shape, f.target = shape, shaped(shape)
	f.Rebuild(f.design)
}

// Design returns what the network was built from.
func (f *Fit) Design() Design { return f.design }

// Shape returns one of the [Shapes], or [Drawn].
func (f *Fit) Shape() string { return f.shape }

// RMSError returns the root mean square of the distance from the output on show to the target.
func (f *Fit) RMSError() float64 { return f.shown.Output.distance(&f.target) }

// Settled reports whether the step size has fallen to zero since the target last changed.
func (f *Fit) Settled() bool { return f.step == roundSteps }

// Learning reports whether the network learns as time passes.
func (f *Fit) Learning() bool { return !f.Paused && !f.Settled() }

// Advance learns for the time of a frame. The first steps change the most, so they are taken slowly.
// For reduced motion it goes at full speed, and shows only the end.
func (f *Fit) Advance(frame scene.Frame) {
	const (
		slowest, fastest = 40, 3000 // steps a second
		speedUp          = 3        // steps a second, for each step taken
		mostAtOnce       = 120      // keeps a frame short on a slow device
	)
	if !f.Learning() {
		return
	}
	f.due = min(f.due+frame.Elapsed*min(slowest+speedUp*float64(f.step), fastest), mostAtOnce)
	if frame.Still {
		f.due = mostAtOnce
	}
	for ; f.due >= 1 && !f.Settled(); f.due-- {
		f.learner.learn(&f.target, f.step)
		f.step++
	}
	if !frame.Still || f.Settled() {
		f.shown = f.learner.sum()
	}
}

// redraw strokes the target from one sample to another, and takes the round back to where it gathers speed.
func (f *Fit) redraw(from, to int, y float64) {
	f.target.stroke(from, to, float32(min(max(y, -1), 1)))
	f.shape, f.pen, f.step = Drawn, to, min(f.step, roundSteps/20)
}
