package inspect

import (
	"math"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
)

// Step is one step of gradient descent on one digit, with its working.
type Step struct {
	nn.Trace
	Target    []float32
	Cost      float64
	Gradients [][]float32 // of the cost, for each of Values

	// The weight of the last layer that has the steepest gradient joins Input to Unit.
	Unit, Input     int
	Weight, Signal  float32 // its value, and that of its input
	Gradient        float32 // by backpropagation
	Nudge, Estimate float64 // by finite differences
	Rate, CostAfter float64
}

// OneStep works out a step toward reading pixels as label. The network is not changed.
func OneStep(network *nn.Network, pixels []byte, label int) Step {
	n, last := network.Clone(), len(network.Plan())-1
	s := Step{Trace: n.Trace(pixels), Target: make([]float32, n.Plan().Outputs()), Nudge: 1. / 64}
	class.Of(network).Encode(s.Target, label)
	cost := func() float64 {
		_, loss := n.Assess(pixels, s.Target)
		return loss
	}
	var dz []float32
	s.Cost, dz = s.Loss(s.Target)
	s.Gradients = s.Backward(dz)

	param, inputs := n.Param(last, nn.Weight), PictureOf(n.Plan()[last].In, s.Values[last]).Values
	weights, steepest := param.Values(), 0
	for i, g := range param.Gradient() {
		if math.Abs(float64(g)) > math.Abs(float64(s.Gradient)) {
			steepest, s.Gradient = i, g
		}
	}
	s.Unit, s.Input = steepest/len(inputs), steepest%len(inputs)
	s.Weight, s.Signal = weights[steepest], inputs[s.Input]
	costAt := func(w float64) float64 {
		weights[steepest] = float32(w)
		param.SetValues(weights)
		return cost()
	}
	w := float64(s.Weight)
	s.Estimate = (costAt(w+s.Nudge) - costAt(w-s.Nudge)) / (2 * s.Nudge)
	costAt(w)

	s.Rate = descend(n, s.Cost)
	s.CostAfter = cost()
	return s
}

// descend moves every parameter against its gradient, and returns the rate. That
// is a round number at which the cost would lose up to a third, if the slope held.
func descend(n *nn.Network, cost float64) (rate float64) {
	squares := 1e-30
	gradients := make([][]float32, len(n.Params()))
	for k, p := range n.Params() {
		gradients[k] = p.Gradient()
		for _, g := range gradients[k] {
			squares += float64(g) * float64(g)
		}
	}
	rate = math.Pow(10, math.Floor(math.Log10(min(cost/3/squares+1e-30, 3))))
	for k, p := range n.Params() {
		values := p.Values()
		for i, g := range gradients[k] {
			values[i] -= float32(rate) * g
		}
		p.SetValues(values)
	}
	return rate
}
