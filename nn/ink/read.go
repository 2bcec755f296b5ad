package ink

import (
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
)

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
	return readSymbol(network, frame, Box{Left: 0, Top: 0, Right: digit.Side, Bottom: digit.Side})
}

// readSymbol reads one symbol, which was framed from the ink in a box.
func readSymbol(network *nn.Network, frame *Frame, box Box) Reading {
	digits := classify(network, []*Frame{frame})
	digits[0].Box = box.Place()
	return newReading(digits)
}

func newReading(digits []Digit) Reading {
	var text strings.Builder
	for i, d := range digits {
		digits[i].Index = i
		text.WriteString(d.Label)
	}
	return Reading{Text: text.String(), Digits: append([]Digit{}, digits...), Signs: []Sign{}, Unread: [][4]float64{}}
}
