package toy

import (
	"math"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/web/words"
)

// WiringWidth is the width of a Wiring, in the units of its coordinates.
const WiringWidth = 340

// Wiring is a drawing of a small network: a circle for each input and neuron,
// and a line for each weight.
type Wiring struct {
	Height int
	Nodes  []Node
	Wires  []Wire
}

// Node is an input or a neuron.
type Node struct {
	X, Y, Radius int
	Text         string  // inside it
	Glow         float32 // how active it is, from 0 to 1
	Under        string  // its bias, where there is room
}

// Wire is a weight.
type Wire struct {
	From, To Node
	Negative bool
	Width    float64
	Text     string // its value, where there is room
}

// wire draws a network. activations are those of the input and of each dense layer.
func wire(network *nn.Network, activations ...[]float32) *Wiring {
	const margin = 34
	tallest := 0
	for _, layer := range activations {
		tallest = max(tallest, len(layer))
	}
	sparse := tallest <= 2
	w := &Wiring{Height: 60 + 50*min(tallest, 3) + 22*max(tallest-3, 0)}
	var before []Node
	for i, layer := range activations {
		var nodes []Node
		for j, a := range layer {
			n := Node{X: margin + i*(WiringWidth-2*margin)/(len(activations)-1), Y: w.Height * (2*j + 1) / (2 * len(layer)), Text: two(a), Glow: min(max(a, 0), 1)}
			n.Radius = min(w.Height/len(layer)/2-3, 21)
			if i > 0 && sparse {
				n.Under = "b = " + words.Number("%.3g", network.Params()[2*i-1].Values()[j])
			}
			for k, from := range before {
				weight := network.Params()[2*i-2].Values()[j*len(before)+k]
				w.Wires = append(w.Wires, Wire{From: from, To: n, Negative: weight < 0, Width: 0.4 + 1.5*min(math.Abs(float64(weight)), 4)})
				if sparse {
					w.Wires[len(w.Wires)-1].Text = "× " + words.Number("%.3g", weight)
				}
			}
			nodes = append(nodes, n)
		}
		w.Nodes, before = append(w.Nodes, nodes...), nodes
	}
	return w
}
