// Package digit says what a digit is to a network: the picture that goes in,
// and the outputs that stand for each answer.
//
// A network has either ten outputs, one for each digit, or four that spell the
// digit in binary, lowest bit first.
package digit

import (
	"math"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// A picture of a digit is Side×Side pixels, from 0 (background) to 255 (ink).
const (
	Side   = 28
	Pixels = Side * Side
)

// Count is how many digits there are.
const Count = 10

// None is the label of a picture that shows no digit. It trains every output
// toward "no idea".
const None = 255

// Bits is how many outputs spell a digit in binary.
const Bits = 4

// Shape is the input of a network that reads digits.
var Shape = nn.Shape{Channels: 1, Height: Side, Width: Side}

// CheckInput says why a network with this plan cannot classify pictures of a digit's size.
func CheckInput(plan nn.Plan, loss nn.Loss) error {
	switch {
	case loss == nn.Squared:
		return fault.New("regression-model",
			"the network is for regression (its loss is squared): it gives numbers, and cannot name a digit")
	case plan[0].In != Shape:
		return fault.New("input-not-digit", "the network's input is %v, but a digit is %v", plan[0].In, Shape)
	}
	return nil
}

// Check says why a network with this plan cannot read digits.
func Check(plan nn.Plan, loss nn.Loss) error {
	if err := CheckInput(plan, loss); err != nil {
		return err
	}
	switch outputs := plan.Outputs(); {
	case outputs != Count && outputs != Bits:
		return fault.New("output-count",
			"the last layer has %d neurons, but needs 10, or 4 to spell the digit in binary", outputs)
	case outputs == Bits && loss == nn.CrossEntropy:
		return fault.New("four-outputs-loss", "four outputs need the %s or %s loss, since %s lets only one be on",
			nn.Quadratic, nn.BinaryCrossEntropy, loss)
	}
	return nil
}

// Encode sets target to the outputs that stand for a label.
func Encode(target []float32, label int) {
	switch {
	case label == None && len(target) == Bits:
		copy(target, []float32{0.5, 0.5, 0.5, 0.5})
	case label == None:
		for i := range target {
			target[i] = 1. / Count
		}
	case len(target) == Bits:
		for i := range target {
			target[i] = float32(label >> i & 1)
		}
	default:
		clear(target)
		target[label] = 1
	}
}

// Decode returns the digit whose code is nearest to the outputs.
func Decode(outputs []float32) int {
	if len(outputs) == Bits {
		p := Probabilities(outputs)
		outputs = p[:]
	}
	best := 0
	for d, v := range outputs {
		if v > outputs[best] {
			best = d
		}
	}
	return best
}

// Probabilities turns outputs into ten numbers that sum to 1.
func Probabilities(outputs []float32) (p [Count]float32) {
	var sum float32
	for d := range p {
		if len(outputs) == Bits {
			p[d] = closeness(outputs, d)
		} else {
			p[d] = outputs[d]
		}
		sum += p[d]
	}
	for d := range p {
		p[d] /= sum
	}
	return p
}

// closeness falls with the distance from four outputs to a digit's code. One
// bit that is wholly wrong makes the digit about 400 times less likely.
func closeness(outputs []float32, d int) float32 {
	var squares float32
	for i, v := range outputs {
		difference := v - float32(d>>i&1)
		squares += difference * difference
	}
	return float32(math.Exp(float64(-6 * squares)))
}
