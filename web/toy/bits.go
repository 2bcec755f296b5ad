package toy

import (
	"fmt"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/words"
)

// Bits puts four neurons on top of a network's ten outputs, to spell its answer in
// binary. Their weights are set by rule: a bit listens to the digits that have it.
type Bits struct {
	Outputs      []float32 `json:"-"` // the network's, for the digit on the pad
	OtherClasses bool      `json:"-"` // the network does not read digits

	// The network's outputs for some test images, and their labels.
	Tests  []float32 `json:"-"`
	Labels []uint16  `json:"-"`
}

const bitCount = 4

// Knobs implements [Toy].
func (*Bits) Knobs() Knobs {
	return Knobs{{"weight", "Weight w", 0, 20, 0.5, 10}, {"bias", "Bias b", -20, 0, 0.5, -5}}
}

// Scene implements [Toy].
func (b *Bits) Scene(k Knobs) Scene {
	if b.OtherClasses {
		return Scene{Note: say("This figure needs a network that reads digits, and this one has other classes.")}
	}
	if len(b.Outputs) != digit.Count {
		return Scene{Note: say("This figure needs a network with ten outputs.")}
	}
	var weights []float64
	for bit := range bitCount {
		for d := range digit.Count {
			weights = append(weights, k.Get("weight")*float64(d>>bit&1))
		}
	}
	layer := build(digit.Count, "dense 4", nn.Quadratic, weights, slices.Repeat([]float64{k.Get("bias")}, bitCount))
	bits := layer.Predict(b.Outputs)
	value := spelled(bits)
	s := Scene{Wiring: wire(layer, b.Outputs, bits), Note: say("The four neurons say %04b, which is %d.", value, value), Facts: map[string]any{"digit": value}}
	s.Wiring.Wires = slices.DeleteFunc(s.Wiring.Wires, func(w Wire) bool { return w.Width < 0.5 })
	for i := range s.Wiring.Nodes {
		if n := &s.Wiring.Nodes[i]; i < digit.Count {
			n.Text = fmt.Sprint(i)
		} else {
			n.Under = fmt.Sprint("× ", 1<<(i-digit.Count))
		}
	}
	if len(b.Tests) == len(b.Labels)*digit.Count && len(b.Labels) > 0 {
		ten, four, all := 0.0, 0.0, layer.Predict(b.Tests)
		for i, label := range b.Labels {
			if digit.Decode(b.Tests[i*digit.Count:][:digit.Count]) == int(label) {
				ten++
			}
			if spelled(all[i*bitCount:][:bitCount]) == int(label) {
				four++
			}
		}
		n := float64(len(b.Labels))
		s.Table = [][]string{
			{say("On %s test images", words.Count(len(b.Labels))), say("Accuracy")},
			{say("The largest of ten outputs"), words.Percent(ten / n)}, {say("The four bits"), words.Percent(four / n)},
		}
		s.Facts["ten"], s.Facts["four"] = ten/n, four/n
	}
	return s
}

// spelled returns the number whose bits, lowest first, are the outputs above ½.
func spelled(bits []float32) (value int) {
	for i, a := range bits {
		if a > 0.5 {
			value |= 1 << i
		}
	}
	return value
}
