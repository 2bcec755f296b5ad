package inspect

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
)

// cost is a loss as a function of z, for a target of zeros and ones.
//
// Training works out a − t in float32, where a confident a is exactly 1. That does no harm to learning, but
// leaves nothing to print. These forms use float64, and never subtract two numbers that are both near 1.
type cost struct {
	loss   nn.Loss
	target []float32
}

func widen(z []float32) []float64 {
	wide := make([]float64, len(z))
	for i, v := range z {
		wide[i] = float64(v)
	}
	return wide
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// softplus is ln(1 + eˣ).
func softplus(x float64) float64 { return max(x, 0) + math.Log1p(math.Exp(-math.Abs(x))) }

// sign is that of a − t for one output. With sigmoids, a − t = sign·sigmoid(sign·z).
func (c cost) sign(unit int) float64 { return 1 - 2*float64(c.target[unit]) }

// at returns the cost, and its gradient with respect to z.
func (c cost) at(z []float64) (total float64, dz []float64) {
	if c.loss == nn.CrossEntropy {
		return c.ofSoftmax(z)
	}
	dz = make([]float64, len(z))
	for i := range z {
		wrongness := c.sign(i) * z[i]
		dz[i] = c.sign(i) * sigmoid(wrongness)
		if c.loss == nn.Quadratic {
			total += dz[i] * dz[i] / 2
			dz[i] *= sigmoid(z[i]) * sigmoid(-z[i])
		} else {
			total += softplus(wrongness)
		}
	}
	return total, dz
}

func (c cost) ofSoftmax(z []float64) (total float64, dz []float64) {
	label, top := slices.Index(c.target, 1), 0
	for i := range z {
		if z[i] > z[top] {
			top = i
		}
	}
	var rest float64 // the softmax's denominator, less the 1 of its largest term
	for i := range z {
		if i != top {
			rest += math.Exp(z[i] - z[top])
		}
	}
	dz = make([]float64, len(z))
	for i := range z {
		if i != label {
			dz[i] = math.Exp(z[i]-z[top]) / (1 + rest)
			dz[label] -= dz[i] // a − 1 is minus the sum of the other outputs
		}
	}
	return z[top] - z[label] + math.Log1p(rest), dz
}

// rise returns C(z + by) − C(z − by), where only one unit's z moves.
func (c cost) rise(z []float64, unit int, by float64) float64 {
	if c.loss == nn.Quadratic {
		// A wrong output can cost ½ while its slope is 1e-20, so take the difference of squares as a product.
		high, low := c.sign(unit)*(z[unit]+by), c.sign(unit)*(z[unit]-by)
		gap := sigmoid(high)*sigmoid(-low) - sigmoid(low)*sigmoid(-high) // sigmoid(high) − sigmoid(low)
		return gap * (sigmoid(high) + sigmoid(low)) / 2
	}
	moved := func(by float64) float64 {
		z := append([]float64{}, z...)
		z[unit] += by
		total, _ := c.at(z)
		return total
	}
	return moved(by) - moved(-by)
}
