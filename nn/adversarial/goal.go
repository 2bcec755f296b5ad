package adversarial

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
)

// goal is that a network should give one answer.
type goal struct {
	network *nn.Network
	classes class.Names
	target  int
}

func newGoal(network *nn.Network, target int) goal { return goal{network, class.Of(network), target} }

// lead is how many times likelier than any other class the target must be, so that
// the answer does not depend on the order in which a kernel adds.
const lead = 1.001

func (g goal) isMetBy(pixels []byte) bool { return g.isMet(g.network.PredictPixels(pixels)) }

func (g goal) isMet(outputs []float32) bool {
	probabilities := g.classes.Probabilities(outputs)
	wanted := probabilities[g.target]
	probabilities[g.target] = 0
	return wanted > lead*slices.Max(probabilities)
}

// gradient returns the direction in z that leads toward the goal. It is the gradient of a margin between
// scores rather than of the loss, which is flat where the outputs are saturated.
func (g goal) gradient(trace nn.Trace) []float32 {
	z := trace.Values[len(trace.Values)-1]
	if len(z) != g.classes.Len() {
		return g.gradientOfBits(z)
	}

	// The target's score must pass every other.
	margins := make([]float32, len(z))
	for i := range z {
		margins[i] = z[g.target] - z[i]
	}
	margins[g.target] = math.MaxFloat32
	dz := softmin(margins)
	for i := range dz {
		dz[i] = -dz[i]
	}
	dz[g.target] = 1
	return dz
}

// gradientOfBits is for outputs that spell a digit. Each z must have the sign of its bit.
func (g goal) gradientOfBits(z []float32) []float32 {
	signs, margins := make([]float32, len(z)), make([]float32, len(z))
	g.classes.Encode(signs, g.target)
	for i, bit := range signs {
		signs[i] = 2*bit - 1
		margins[i] = signs[i] * z[i]
	}
	dz := softmin(margins)
	for i := range dz {
		dz[i] *= signs[i]
	}
	return dz
}

// softmin returns weights that sum to 1, and are greatest for the narrowest margins.
func softmin(margins []float32) []float32 {
	const sharpness = 2
	weights, least, sum := make([]float32, len(margins)), slices.Min(margins), float32(0)
	for i, margin := range margins {
		weights[i] = float32(math.Exp(sharpness * float64(least-margin)))
		sum += weights[i]
	}
	for i := range weights {
		weights[i] /= sum
	}
	return weights
}
