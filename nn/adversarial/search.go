// Package adversarial looks for the smallest change to an image that makes a network give a chosen answer.
//
// A change is measured by its Euclidean length, with pixels from 0 to 1. The search is that of decoupled
// direction and norm: the gradient turns the change, while its length grows until the network is fooled and
// shrinks while it is. Like any search by gradients, it finds a local minimum.
package adversarial

import (
	"math"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn"
)

// Steps is how many steps a search takes. Each is a forward and a backward pass.
const Steps = 150

// Both rates fall along a cosine, from these values to nearly nothing.
const (
	firstTurn   = 0.5  // how far the gradient moves the change, as a share of its length
	firstGrowth = 0.15 // the share by which that length grows or shrinks
)

// firstLength is that of a change that turns one pixel from blank to grey.
const firstLength = 0.5

// Search returns the nearest image it can find that the network reads as target, or nil if it finds none.
// Before each step it calls proceed, which may be nil, and gives up if that returns false.
func Search(network *nn.Network, pixels []byte, target int, proceed func(step int) bool) []byte {
	g := newGoal(network, target)
	if g.isMetBy(pixels) {
		return pixels
	}
	var best []byte
	change, length, random := make(vector, len(pixels)), firstLength, rand.New(rand.NewPCG(1, 1))
	for step := range Steps {
		if proceed != nil && !proceed(step) {
			return nil
		}
		// The change has fractions, so that small steps add up. The network sees only whole pixel values.
		image := change.addedTo(pixels, 1)
		trace := network.Trace(image)
		pace := 0.01 + 0.99*(1+math.Cos(math.Pi*float64(step)/Steps))/2
		if g.isMet(trace.Outputs) {
			if best == nil || Distance(pixels, image) < Distance(pixels, best) {
				best = image
			}
			length *= 1 - firstGrowth*pace
		} else {
			length = min(length*(1+firstGrowth*pace), math.Sqrt(float64(len(pixels))))
		}

		direction := uphill(trace.PixelGradient(g.gradient(trace)), image)
		if direction.length() == 0 { // every neuron on the way is dead or saturated
			direction = randomVector(len(pixels), random)
		}
		change.add(direction, firstTurn*pace*length/direction.length())
		change.resize(length)
		change.clip(pixels)
	}
	if best == nil {
		return nil
	}
	return shorten(g, pixels, best)
}

// uphill returns a gradient without the parts that would push a pixel out of its range.
func uphill(gradient []float32, image []byte) vector {
	direction := make(vector, len(image))
	for i, slope := range gradient {
		if slope > 0 && image[i] < 255 || slope < 0 && image[i] > 0 {
			direction[i] = float64(slope)
		}
	}
	return direction
}

// shorten returns the image on the way from pixels to fooling at which the goal is just met.
func shorten(g goal, pixels, fooling []byte) []byte {
	share := bisect(0, 1, 10, func(share float64) bool { return g.isMetBy(Blend(pixels, fooling, share)) })
	return Blend(pixels, fooling, share)
}

// bisect halves a range so many times, and returns the least number that it has found to be enough, or else high.
func bisect(low, high float64, times int, enough func(float64) bool) float64 {
	for range times {
		if middle := (low + high) / 2; enough(middle) {
			high = middle
		} else {
			low = middle
		}
	}
	return high
}
