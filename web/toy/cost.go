package toy

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/web/chart"
)

// examples are made up. The larger x is, the likelier the answer 1, but the two
// kinds overlap, so that no neuron gets them all.
var (
	exampleX      = []float32{0.4, 0.7, 0.9, 1.2, 1.5, 2.1, 1.3, 1.8, 2.3, 2.6, 2.9, 3.3}
	exampleTarget = []float32{0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1}
)

// cost returns a neuron's mean loss on the examples.
func cost(network *nn.Network) float64 { return network.Backpropagate(exampleX, exampleTarget) }

func mistakes(network *nn.Network) (n float64) {
	for i, a := range network.Predict(exampleX) {
		if (a > 0.5) != (exampleTarget[i] == 1) {
			n++
		}
	}
	return n
}

// fit draws the examples, and a neuron's curve through them.
func fit(network *nn.Network) chart.Chart {
	c := chart.Chart{
		Title: say("Examples and output"), Summary: say("Mistakes: %g of 12.", mistakes(network)),
		XLabel: "x", X: chart.Axis{Max: 4, Step: 1}, Y: chart.Axis{Max: 1, Step: 0.5},
	}
	c.Plot("series-0", false, func(x float64) float64 { return output(network, x) })
	for i, x := range exampleX {
		class := "series-0"
		if (output(network, float64(x)) > 0.5) != (exampleTarget[i] == 1) {
			class = "large series-1"
		}
		c.Mark(chart.Point{float64(x), float64(exampleTarget[i])}, class)
	}
	return c
}

// Cost compares two ways to score a neuron as its bias changes.
type Cost struct{}

// Knobs implements [Toy].
func (Cost) Knobs() Knobs { return Knobs{{"bias", "Bias b", -12, 0, 0.05, -11}} }

// Scene implements [Toy].
func (Cost) Scene(k Knobs) Scene {
	const weight, nudge = 3, 0.05
	at := func(b float64) *nn.Network { return neuron(nn.Quadratic, weight, b) }
	b, axis := k.Get("bias"), chart.Axis{Min: -12, Step: 3}
	network, nudged := at(b), at(b+nudge)
	note := say("Add %g to the bias, and the mistakes go from %g to %g, while the cost goes from %.4f to %.4f.",
		nudge, mistakes(network), mistakes(nudged), cost(network), cost(nudged))

	stairs := chart.Chart{Title: say("Mistakes"), Summary: note, XLabel: "b", X: axis, Y: chart.Axis{Max: 6, Step: 2}}
	stairs.Plot("series-1", false, func(b float64) float64 { return mistakes(at(b)) })
	stairs.Mark(chart.Point{b, mistakes(network)}, "large series-1")
	smooth := chart.Chart{Title: say("Cost (loss)"), Summary: note, XLabel: "b", X: axis, Y: chart.Axis{Max: 0.3, Step: 0.1}}
	smooth.Plot("series-0", false, func(b float64) float64 { return cost(at(b)) })
	smooth.Mark(chart.Point{b, cost(network)}, "large series-0")
	return Scene{Charts: []chart.Chart{fit(network), stairs, smooth}, Note: note, Facts: map[string]any{"mistakes": mistakes(network), "cost": cost(network)}}
}
