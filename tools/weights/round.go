package main

import (
	"math"

	"github.com/inkling-nn/inkling/nn"
)

// roundWeights quantizes each tensor of weights to the multiples of a power of two, with at least so many steps
// in the tensor's root mean square. The low bits of every number are then zero, and the file compresses well.
func roundWeights(network *nn.Network, steps float64) {
	for _, p := range network.Params() {
		if p.Role != nn.Weight {
			continue
		}
		values, squares := p.Values(), 0.0
		for _, v := range values {
			squares += float64(v * v)
		}
		if squares == 0 {
			continue
		}
		step := math.Exp2(math.Floor(math.Log2(math.Sqrt(squares/float64(len(values))) / steps)))
		for i, v := range values {
			values[i] = float32(step * float64(int(math.Round(float64(v)/step)))) // an int has no negative zero
		}
		p.SetValues(values)
	}
}
