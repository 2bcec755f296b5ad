package inspect

import (
	"math"
	"slices"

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

// negligible is the size below which a δ counts as zero, as float32 would soon lose its figures.
const negligible = 1e-30

// OneStep works out a step toward reading pixels as label. The network is not changed.
func OneStep(network *nn.Network, pixels []byte, label int) Step {
	n, last := network.Clone(), len(network.Plan())-1
	s := Step{Trace: n.Trace(pixels), Target: make([]float32, n.Plan().Outputs())}
	class.Of(network).Encode(s.Target, label)
	c, z := cost{n.Architecture().Loss, s.Target}, widen(s.Values[last+1])

	total, slopes := c.at(z)
	dz := make([]float32, len(z))
	for i, slope := range slopes {
		if math.Abs(slope) > negligible {
			dz[i] = float32(slope)
		}
	}
	s.Cost, s.Gradients = total, s.Backward(dz)

	// A weight's gradient is x·δ, so the steepest joins the largest of each.
	param, inputs := n.Param(last, nn.Weight), PictureOf(n.Plan()[last].In, s.Values[last]).Values
	s.Unit, s.Input = farthestFromZero(dz), farthestFromZero(inputs)
	steepest := s.Unit*len(inputs) + s.Input
	s.Weight, s.Signal, s.Gradient = param.Values()[steepest], inputs[s.Input], param.Gradient()[steepest]

	// Adding h to that weight adds h·x to its unit's z. Over a thousandth of z, the cost is straight to six figures.
	x := float64(s.Signal)
	s.Nudge = powerOfTenUpTo(0.002 / max(math.Abs(x), 1))
	if dz[s.Unit] != 0 {
		s.Estimate = c.rise(z, s.Unit, s.Nudge*x) / (2 * s.Nudge)
	}

	s.descend(n, func() float64 {
		total, _ := c.at(widen(n.Trace(pixels).Values[last+1]))
		return total
	})
	return s
}

// descend moves every parameter against its gradient. The rate is a round number at which the
// cost would lose up to a third if the slope held, or a smaller one if that overshoots.
func (s *Step) descend(n *nn.Network, costNow func() float64) {
	var squares float64
	gradients, before := make([][]float32, len(n.Params())), make([][]float32, len(n.Params()))
	for k, p := range n.Params() {
		gradients[k], before[k] = p.Gradient(), p.Values()
		for _, g := range gradients[k] {
			squares += float64(g) * float64(g)
		}
	}
	most := 1.0
	if squares > 0 {
		most = min(s.Cost/3/squares, 1)
	}
	const tries, rounding = 4, 1e-5
	for range tries {
		s.Rate = powerOfTenUpTo(most)
		for k, p := range n.Params() {
			values := slices.Clone(before[k])
			for i, g := range gradients[k] {
				values[i] -= float32(s.Rate) * g
			}
			p.SetValues(values)
		}
		if s.CostAfter = costNow(); s.CostAfter <= s.Cost*(1+rounding) {
			return
		}
		most = s.Rate / 2
	}
}

func powerOfTenUpTo(x float64) float64 { return math.Pow10(int(math.Floor(math.Log10(x)))) }

func farthestFromZero(values []float32) (index int) {
	for i, v := range values {
		if math.Abs(float64(v)) > math.Abs(float64(values[index])) {
			index = i
		}
	}
	return index
}
