package ink

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
)

// Reading is what a network makes of some ink.
type Reading struct {
	Text   string  `json:"text"`   // the best reading, sure or not; empty if there is no ink
	Digits []Digit `json:"digits"` // from left to right
}

// Digit is one digit of a Reading.
type Digit struct {
	Digit         int                  `json:"digit"`
	Probabilities [digit.Count]float32 `json:"probabilities"`
	Box           [4]float64           `json:"box"` // x, y, width and height, in the input's units
	Sure          bool                 `json:"sure"`
	Frame         *Frame               `json:"-"` // what the network saw

	confidence float64
}

// sureAbove is the confidence from which a digit is sure.
const sureAbove = 0.7

// classify has the network read each frame.
func classify(network *nn.Network, frames []*Frame) []Digit {
	pixels := make([]byte, 0, len(frames)*digit.Pixels)
	for _, f := range frames {
		pixels = append(pixels, f[:]...)
	}
	all, n := network.PredictPixels(pixels), network.Plan().Outputs()
	digits := make([]Digit, len(frames))
	for i := range digits {
		outputs := all[i*n:][:n]
		d := Digit{Digit: digit.Decode(outputs), Probabilities: digit.Probabilities(outputs), Frame: frames[i]}
		d.confidence = float64(d.Probabilities[d.Digit])
		if n == digit.Count {
			// Ten sigmoids can all be near zero, and still have a clear winner.
			d.confidence = min(d.confidence, float64(slices.Max(outputs)))
		}
		d.Sure = d.confidence >= sureAbove
		digits[i] = d
	}
	return digits
}

// ReadFrame reads a digit that is already framed, such as one from MNIST.
func ReadFrame(network *nn.Network, frame *Frame) Reading {
	digits := classify(network, []*Frame{frame})
	digits[0].Box = [4]float64{0, 0, digit.Side, digit.Side}
	return newReading(digits)
}

// Sure reports whether every digit is sure.
func (r Reading) Sure() bool {
	return !slices.ContainsFunc(r.Digits, func(d Digit) bool { return !d.Sure })
}

func newReading(digits []Digit) Reading {
	text := make([]byte, len(digits))
	for i, d := range digits {
		text[i] = '0' + byte(d.Digit)
	}
	return Reading{string(text), append([]Digit{}, digits...)}
}
