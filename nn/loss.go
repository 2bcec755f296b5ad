package nn

import (
	"math"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/internal/kernel"
	"github.com/inkling-nn/inkling/nn/internal/kernel/fast"
)

// Loss measures how far a network's outputs a are from their targets t. It also
// owns the activation that turns the last layer's sums z into a, because the two
// are simplest to differentiate together.
type Loss string

// The losses, each for one example.
const (
	// CrossEntropy is −Σ t·ln a, with a = softmax z. The targets must sum to 1.
	CrossEntropy Loss = "cross-entropy"

	// BinaryCrossEntropy is −Σ t·ln a + (1 − t)·ln(1 − a), with a = sigmoid z.
	BinaryCrossEntropy Loss = "binary-cross-entropy"

	// Quadratic is ½·Σ (a − t)², with a = sigmoid z.
	Quadratic Loss = "quadratic"

	// Squared is ½·Σ (a − t)², with a = z. Its outputs can be any number, so it is
	// the loss for regression.
	Squared Loss = "squared"
)

// Losses lists every Loss.
var Losses = []Loss{CrossEntropy, BinaryCrossEntropy, Quadratic, Squared}

// activate computes a from z, for a batch of examples with n outputs each.
func (l Loss) activate(a, z []float32, n int) {
	switch l {
	case CrossEntropy:
		softmax(a, z, n)
	case Squared:
		copy(a, z)
	default:
		kernel.Sigmoid(a, z)
	}
}

// softmax sets a = eᶻ / Σ eᶻ for each example. Subtracting the largest z changes
// nothing but keeps eᶻ in range.
func softmax(a, z []float32, n int) {
	for i := 0; i < len(z); i += n {
		a, z := a[i:i+n], z[i:i+n]
		top := z[largest(z)]
		for j := range a {
			a[j] = z[j] - top
		}
	}
	kernel.Exp(a, a)
	for i := 0; i < len(a); i += n {
		a := a[i : i+n]
		var sum float32
		for _, v := range a {
			sum += v
		}
		for j := range a {
			a[j] /= sum
		}
	}
}

// gradient sets dz to weight times the gradient of the loss.
//
// For both cross-entropies the activation's slope cancels, leaving dz = a − t. The
// squared loss has no activation, and gives the same. The quadratic loss keeps the
// slope, dz = (a − t)·a·(1 − a), so an output that is confidently wrong hardly learns.
func (l Loss) gradient(dz, a, t []float32, weight float32) {
	kernel.Difference(dz, a, t, weight)
	if l == Quadratic {
		kernel.SigmoidGradient(dz, dz, a)
	}
}

// total returns the sum of the losses of a batch, with n outputs for each example.
func (l Loss) total(a, z, t []float32, n int) (sum float64) {
	for i := 0; i < len(z); i += n {
		sum += l.of(a[i:i+n], z[i:i+n], t[i:i+n])
	}
	return sum
}

// of returns the loss of one example. The logarithms are rewritten in terms of
// z, since an a that has been rounded to 0 or 1 would make them infinite.
func (l Loss) of(a, z, t []float32) float64 {
	var sum float32
	switch l {
	case CrossEntropy: // ln a[i] = ln a[top] + z[i] − z[top]
		top := largest(z)
		for i := range z {
			sum += t[i] * (z[top] - z[i])
		}
		return float64(sum) - math.Log(float64(a[top]))
	case BinaryCrossEntropy: // each term is max(z, 0) − t·z − ln max(a, 1 − a)
		for i := range z {
			sum -= t[i] * z[i]
			if z[i] > 0 {
				sum += z[i]
			}
		}
		return float64(sum) - fast.SumLogLikelier(a)
	default:
		for i := range a {
			sum += (a[i] - t[i]) * (a[i] - t[i])
		}
		return float64(sum) / 2
	}
}

// checkOutputs says why a network with n outputs cannot learn under this loss.
func (l Loss) checkOutputs(n int) error {
	if l == CrossEntropy && n == 1 {
		return fault.New("softmax-of-one",
			"the softmax of one output is always 1, so cross-entropy cannot train it: "+
				"use the loss binary-cross-entropy for yes or no, or squared for any number")
	}
	return nil
}

// checkTargets says why the outputs could never equal these targets, n for each example.
func (l Loss) checkTargets(t []float32, n int) error {
	least, most := float32(0), float32(1)
	if l == Squared {
		least, most = -math.MaxFloat32, math.MaxFloat32
	}
	for ; len(t) > 0; t = t[n:] {
		var sum float32
		for _, v := range t[:n] {
			if !(v >= least && v <= most) {
				return l.outOfRange(v)
			}
			sum += v
		}
		if l == CrossEntropy && (sum < 0.99 || sum > 1.01) {
			return fault.New("targets-sum",
				"an example's targets sum to %g, but the softmax of cross-entropy sums to 1: "+
					"use the loss binary-cross-entropy for yes-or-no outputs, or squared for any numbers", sum)
		}
	}
	return nil
}

func (l Loss) outOfRange(target float32) error {
	if !finite(float64(target)) {
		return fault.New("target-not-finite", "a target is %g, but must be a finite number", target)
	}
	return fault.New("target-out-of-range",
		"a target is %g, but the outputs of the loss %s lie from 0 to 1: use the loss squared to fit any number",
		target, l)
}

// smooth is label smoothing. It moves targets a share of the way toward equal
// probabilities, which stops the network from chasing ever more certainty.
func (l Loss) smooth(t []float32, n int, share float32) {
	neutral := float32(0.5)
	if l == CrossEntropy {
		neutral = 1 / float32(n)
	}
	for i := range t {
		t[i] += share * (neutral - t[i])
	}
}

// largest returns the index of the largest value.
func largest(values []float32) int {
	best := 0
	for i, v := range values {
		if v > values[best] {
			best = i
		}
	}
	return best
}
