package nn

import (
	"math"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// Optimizer is a rule for turning gradients into changes of the weights.
type Optimizer string

// The optimizers. They take the same steps as PyTorch's of the same names.
const (
	// SGD is gradient descent, w −= rate·dw. With momentum, dw pushes a velocity
	// instead, and the velocity moves w.
	SGD Optimizer = "sgd"

	// Adam divides each weight's average gradient by its typical size, so that
	// every weight moves at about the same pace.
	Adam Optimizer = "adam"

	// AdamW is Adam with weights shrunk directly, not by way of their gradients.
	AdamW Optimizer = "adamw"
)

// Optimizers lists every Optimizer.
var Optimizers = []Optimizer{SGD, Adam, AdamW}

const adamBeta1, adamBeta2, adamEpsilon = 0.9, 0.999, 1e-8

// optimizer holds what an Optimizer remembers about one parameter.
type optimizer struct {
	param        *Param
	mean, square []float32 // running averages of dw and dw²; for SGD, mean is the velocity
}

func newOptimizer(p *Param, t *Training) optimizer {
	o := optimizer{param: p}
	if t.Optimizer != SGD || t.Momentum != 0 {
		o.mean = kernel.Floats(len(p.value.Data))
	}
	if t.Optimizer != SGD {
		o.square = kernel.Floats(len(p.value.Data))
	}
	return o
}

// update changes the parameter, and clears its gradient.
func (o *optimizer) update(s kernel.Step) {
	if o.param.Role != Weight {
		s.L2, s.Decay = 0, 0
	}
	w, dw := o.param.value.Data, o.param.gradient.Data
	switch {
	case o.square != nil:
		kernel.Adam(w, dw, o.mean, o.square, s)
	case o.mean != nil:
		kernel.Momentum(w, dw, o.mean, s)
	default:
		kernel.Descend(w, dw, s)
	}
}

// step returns the settings for the count-th update, from 1, on a training set
// of so many examples.
func (t *Training) step(rate float64, count, examples int) kernel.Step {
	s := kernel.Step{Rate: float32(rate), L2: float32(t.L2 / float64(examples)), Beta1: float32(t.Momentum)}
	if t.Optimizer == SGD {
		return s
	}
	if t.Optimizer == AdamW {
		s.L2, s.Decay = 0, float32(rate*t.L2)
	}
	// Both averages start from zero, so at first they are too small, by a factor of
	// 1 − βᶜᵒᵘⁿᵗ. Correcting the rate and epsilon instead comes to the same.
	mean, deviation := 1-math.Pow(adamBeta1, float64(count)), math.Sqrt(1-math.Pow(adamBeta2, float64(count)))
	s.Rate, s.Epsilon = float32(rate*deviation/mean), float32(adamEpsilon*deviation)
	s.Beta1, s.Beta2 = adamBeta1, adamBeta2
	return s
}
