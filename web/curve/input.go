package curve

import (
	"math"

	"github.com/inkling-nn/inkling/web/scene"
)

// Press puts the pen down on the upper picture.
func (f *Fit) Press(at scene.Point) {
	f.inking, f.keyed, f.pen = true, false, f.upper.sampleAt(at)
	f.left, f.right, f.chosen = f.pen, f.pen, none
	f.Drag(at)
}

// Drag draws on the target, if the pen is down.
func (f *Fit) Drag(to scene.Point) {
	if f.inking {
		f.redraw(f.pen, f.upper.sampleAt(to), f.upper.valueAt(to))
		f.left, f.right = min(f.left, f.pen), max(f.right, f.pen)
	}
}

// Inking reports whether the pen is down.
func (f *Fit) Inking() bool { return f.inking }

// Lift ends a stroke. It joins the stroke to the rest of the target by slopes, or each end would leave a cliff.
func (f *Fit) Lift() {
	const slope = 6 // samples
	if !f.inking {
		return
	}
	f.join(f.left, f.left-slope)
	f.join(f.right, f.right+slope)
	f.inking = false
}

// join draws a line from the end of a stroke to another sample. If that is off the edge, the line is level.
func (f *Fit) join(end, to int) {
	within := min(max(to, 0), Samples-1)
	y := f.target[within]
	if within != to {
		y = f.target[end]
	}
	f.redraw(end, within, float64(y))
}

// Nudge is for the arrow keys. It moves the pen to the right, or lifts the target into a small hill around it.
func (f *Fit) Nudge(right, up int) {
	const stride, lift = 5, 0.1
	f.keyed, f.pen = true, min(max(f.pen+stride*right, 0), Samples-1)
	if up == 0 {
		return
	}
	pen := f.pen
	for i, y := range f.target {
		away := float64(i-pen) / stride
		f.redraw(i, i, float64(y)+lift*float64(up)*math.Exp(-away*away))
	}
	f.pen = pen
}

// PointAt singles out the neuron whose line is nearest to a point of the lower picture.
func (f *Fit) PointAt(at scene.Point) {
	nearest := math.Inf(1)
	f.keyed, f.pen = false, f.lower.sampleAt(at)
	for n := range f.shown.Parts {
		for i, y := range &f.shown.Parts[n] {
			if distance := at.Distance(f.lower.at(i, y)); distance < nearest {
				nearest, f.chosen = distance, n
			}
		}
	}
}

// ChooseNext singles out the neuron that is so many further on. Between the last and the first comes none.
func (f *Fit) ChooseNext(by int) {
	choices := f.design.Neurons + 1
	f.chosen = (f.chosen+1+by+choices)%choices - 1
}

// ChooseNone shows all neurons alike.
func (f *Fit) ChooseNone() { f.chosen = none }
