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
	sum, squares []float32 // decaying sums of dw and dw²; for SGD, sum is the velocity
}

func newOptimizer(p *Param, t *Training) optimizer {
	o := optimizer{param: p}
	if t.Optimizer != SGD || t.Momentum != 0 {
		o.sum = kernel.Floats(len(p.value.Data))
	}
	if t.Optimizer != SGD {
		o.squares = kernel.Floats(len(p.value.Data))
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
	case o.squares != nil:
		kernel.Adam(w, dw, o.sum, o.squares, s)
	case o.sum != nil:
		kernel.Momentum(w, dw, o.sum, s)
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
	// Adam is defined by averages: w −= rate·mean / (√meanSquare + ε). A decaying
	// sum is an average times its total weight, 1 + β + β² + …, so the kernel can
	// use the sums as they are if the rate and ε make up for those weights.
	weight := func(beta float64) float64 { return (1 - math.Pow(beta, float64(count))) / (1 - beta) }
	root := math.Sqrt(weight(adamBeta2))
	s.Rate, s.Epsilon = float32(rate*root/weight(adamBeta1)), float32(adamEpsilon*root)
	s.Beta1, s.Beta2 = adamBeta1, adamBeta2
	return s
}
