package ink

import (
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
)

// Reading is what a network makes of some ink.
type Reading struct {
	Text   string  `json:"text"`   // the best reading, sure or not; empty if there is no ink
	Digits []Digit `json:"digits"` // from left to right
}

// Digit is one digit of a Reading, or one symbol of a network with other classes.
type Digit struct {
	Digit         int        `json:"digit"`         // the index of its class
	Label         string     `json:"label"`         // and that class's name
	Probabilities []float32  `json:"probabilities"` // of each class
	Box           [4]float64 `json:"box"`           // x, y, width and height, in the input's units
	Sure          bool       `json:"sure"`
	Frame         *Frame     `json:"-"` // what the network saw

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
	classes := class.Of(network)
	digits, names := make([]Digit, len(frames)), classes.List()
	for i := range digits {
		outputs := all[i*n:][:n]
		d := Digit{Digit: classes.Decode(outputs), Probabilities: classes.Probabilities(outputs), Frame: frames[i]}
		d.Label, d.confidence = names[d.Digit], float64(d.Probabilities[d.Digit])
		if n == len(names) {
			// Sigmoids can all be near zero, and still have a clear winner.
			d.confidence = min(d.confidence, float64(slices.Max(outputs)))
		}
		d.Sure = d.confidence >= sureAbove
		digits[i] = d
	}
	return digits
}

// ReadFrame reads a digit that is already framed, such as one from MNIST.
func ReadFrame(network *nn.Network, frame *Frame) Reading {
	return readSymbol(network, frame, Box{0, 0, digit.Side, digit.Side})
}

// readSymbol reads one symbol, which was framed from the ink in a box.
func readSymbol(network *nn.Network, frame *Frame, box Box) Reading {
	digits := classify(network, []*Frame{frame})
	digits[0].Box = box.placeAndSize()
	return newReading(digits)
}

// Sure reports whether every digit is sure.
func (r Reading) Sure() bool {
	return !slices.ContainsFunc(r.Digits, func(d Digit) bool { return !d.Sure })
}

func newReading(digits []Digit) Reading {
	var text strings.Builder
	for _, d := range digits {
		text.WriteString(d.Label)
	}
	return Reading{text.String(), append([]Digit{}, digits...)}
}
