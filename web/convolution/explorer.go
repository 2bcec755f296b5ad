package convolution

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/web/scene"
)

// Choice is what the user has chosen. It may have been saved for another network.
type Choice struct {
	ByHand  bool
	Filter  int // of the learned ones; negative until one has been chosen
	Weights Weights
	At      Cell // zero for wherever the filter responds most
}

// Explorer is the state of the picture: a network, a digit, a choice and a sweep. Call Show before anything else.
type Explorer struct {
	Choice Choice

	network *nn.Network
	trace   nn.Trace
	pixels  []byte

	pipeline *Pipeline
	sweep    sweep
	greeted  bool   // the first digit has had its sweep, or the user has taken over
	layout   layout // of the last scene
}

// New returns an explorer whose hand-made filter is the first of the starters.
func New() *Explorer { return &Explorer{Choice: Choice{Filter: -1, Weights: Starters[0].Weights}} }

// Show takes a folded network, an image, and the trace of one through the other.
func (e *Explorer) Show(network *nn.Network, trace nn.Trace, pixels []byte) {
	e.network, e.trace, e.pixels = network, trace, pixels
	if e.Choice.Filter < 0 && e.Filters() > 0 {
		e.Choice.Filter = leastBiased(network)
	}
	e.update()
}

// leastBiased returns the filter whose bias is nearest to zero. Its map is the easiest
// to read, since blank paper leaves it blank.
func leastBiased(network *nn.Network) int {
	nearness := network.Param(FirstLayer(network.Plan()), nn.Bias).Values()
	for i, bias := range nearness {
		nearness[i] = min(bias, -bias)
	}
	return strongest(nearness)
}

func (e *Explorer) update() {
	old := e.pipeline
	if e.Choice.Weights = e.Choice.Weights.bounded(); e.ByHand() {
		e.pipeline = HandMade(e.pixels, e.Choice.Weights)
	} else {
		e.pipeline = Learned(e.network, e.trace, e.filter())
	}
	if e.Blank() || old != nil && old.places() != e.pipeline.places() {
		e.sweep = sweep{}
	}
}

// Blank reports whether the image has no ink.
func (e *Explorer) Blank() bool {
	for _, pixel := range e.pixels {
		if pixel != 0 {
			return false
		}
	}
	return true
}

// Filters returns how many learned filters there are to choose from.
func (e *Explorer) Filters() int {
	if layer := FirstLayer(e.network.Plan()); layer >= 0 {
		return e.network.Plan()[layer].Units
	}
	return 0
}

func (e *Explorer) filter() int { return min(max(e.Choice.Filter, 0), e.Filters()-1) }

// ByHand reports whether the filter that is shown is the hand-made one.
func (e *Explorer) ByHand() bool { return e.Choice.ByHand || e.Filters() == 0 }

// UseHand switches between the hand-made filter and the learned ones.
func (e *Explorer) UseHand(byHand bool) {
	e.Choice.ByHand = byHand
	e.update()
}

// SetWeights changes the hand-made filter.
func (e *Explorer) SetWeights(w Weights) {
	e.Choice.Weights = w
	e.update()
}

// StepFilter chooses the learned filter that is so many further on.
func (e *Explorer) StepFilter(by int) {
	e.Choice.Filter = min(max(e.filter()+by, 0), e.Filters()-1)
	e.update()
}

// Playing reports whether the filter is sliding by itself.
func (e *Explorer) Playing() bool { return e.sweep.playing }

// Toggle starts a sweep, pauses it or resumes it.
func (e *Explorer) Toggle() {
	if !e.Blank() {
		e.sweep.playing, e.sweep.reached, e.greeted = !e.sweep.playing, max(e.sweep.reached, 1), true
	}
}

// cursor returns the cell that is being explained.
func (e *Explorer) cursor() Cell {
	switch p := e.pipeline; {
	case e.sweep.reached > 0:
		return p.nth(e.sweep.reached - 1)
	case e.Choice.At == Cell{}:
		return p.nth(strongest(p.trace.Values[featureMap]))
	default:
		return p.within(e.Choice.At)
	}
}

// moveTo ends any sweep, and explains a cell.
func (e *Explorer) moveTo(c Cell) { e.Choice.At, e.sweep, e.greeted = c, sweep{}, true }

// Move slides the filter by some places.
func (e *Explorer) Move(dx, dy int) {
	c := e.pipeline.path(e.cursor())[0]
	e.moveTo(e.pipeline.within(Cell{featureMap, c.X + dx, c.Y + dy}))
}

// Point explains the cell that the last scene has at a point, and reports whether that changes the picture.
func (e *Explorer) Point(at scene.Point) bool {
	for m, box := range e.layout.maps {
		if !box.Contains(at) || e.Blank() {
			continue
		}
		c, side := Cell{Map: m}, e.pipeline.side(m)
		if c.X, c.Y = e.pipeline.unpadded(m, box).CellAt(side, side, at); m == inputMap {
			c = e.pipeline.result(c)
		}
		changed := c != e.Choice.At || e.sweep.reached > 0
		e.moveTo(c)
		return changed
	}
	return false
}

// Draw advances any sweep, and returns the picture. The first digit gets a sweep
// unasked, unless the user wants reduced motion or has already chosen a place.
func (e *Explorer) Draw(frame scene.Frame) *scene.Scene {
	if !e.greeted && !frame.Still && e.Choice.At == (Cell{}) {
		e.Toggle()
	}
	if e.sweep.playing {
		e.sweep.advance(e.pipeline, frame.Elapsed)
	}
	e.layout = arrange(frame, e.pipeline)
	known := e.sweep.reached
	if known == 0 && !e.Blank() {
		known = e.pipeline.places()
	}
	s := &scene.Scene{Height: e.layout.height, Moving: e.Playing()}
	(&drawing{e.pipeline, s, e.layout}).draw(e.cursor(), known)
	return s
}

// FilterBox returns where the last scene has the filter's weights.
func (e *Explorer) FilterBox() scene.Box { return e.layout.grids[1] }
