// Package judge is a small network that looks at some ink among its neighbours on a
// line, and says whether that ink is a whole character, and of what kind.
//
// A network that names digits sees each one alone and at one size, and so cannot tell a
// decimal point from a 0, or half of a 0 from a 1. The judge sees size, place and neighbours.
package judge

import (
	_ "embed" // for the weights
	"sync"

	"github.com/inkling-nn/inkling/nn"
)

// Kind is what some ink is.
type Kind int

// The kinds. The judge has an output for each.
const (
	Digit Kind = iota

	Point
	Comma
	Minus
	Plus
	Times
	Divide
	Slash
	Equals

	Foreign  // a whole character that is none of those, such as a letter, or a scribble
	Stray    // no writing: a speck, the remains of a rule, or the line that joins two digits
	Fragment // part of a character, or parts of several

	Kinds = iota
)

// Signs are the characters of the kinds from Point to Equals.
const Signs = ".,-+×÷/="

// Sign returns the kind's character, or "" if it is not a sign.
func (k Kind) Sign() string {
	if k < Point || k > Equals {
		return ""
	}
	return string([]rune(Signs)[k-Point])
}

// KindOf returns the kind of a sign, and Digit for any other text.
func KindOf(sign string) Kind {
	for k := Point; k <= Equals; k++ {
		if k.Sign() == sign {
			return k
		}
	}
	return Digit
}

// The judge looks through a window on the line, in which digits are DigitHeight pixels high.
// Each pixel has two channels: the ink in question, and all other ink.
const (
	Width, Height = 40, 32
	DigitHeight   = 18
	WindowSize    = 2 * Width * Height
)

// Outputs is how many outputs the network has. It learns to name the ten digits, since that
// teaches it their shapes. The other kinds follow them.
const Outputs = 10 + Kinds - 1

// Output returns the output for any kind but Digit.
func (k Kind) Output() int { return 9 + int(k) }

// Verdict is the probability of each output.
type Verdict [Outputs]float32

// Of returns the probability of a kind.
func (v *Verdict) Of(k Kind) (p float64) {
	if k != Digit {
		return float64(v[k.Output()])
	}
	for _, digit := range v[:10] {
		p += float64(digit)
	}
	return p
}

// Judge returns a verdict on each of some windows.
func Judge(windows []byte) []Verdict {
	outputs := shipped().PredictPixels(windows)
	verdicts := make([]Verdict, len(outputs)/Outputs)
	for i := range verdicts {
		verdicts[i] = Verdict(outputs[i*Outputs:])
	}
	return verdicts
}

// weights is written by `make weights`.
//
//go:embed judge.bin
var weights []byte

var shipped = sync.OnceValue(func() *nn.Network { return decode(weights) })
