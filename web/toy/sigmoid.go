package toy

import (
	"math"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/web/chart"
)

// Sigmoid is one sigmoid neuron, beside the perceptron that has the same weights.
type Sigmoid struct{}

// Knobs implements [Toy].
func (Sigmoid) Knobs() Knobs {
	return Knobs{
		{"x", "Input x", -4, 4, 0.1, 0.5}, {"weight", "Weight w", -3, 3, 0.1, 1.5}, {"bias", "Bias b", -4, 4, 0.1, -0.8},
		{"scale", "Scale both by", 1, 50, 1, 1},
	}
}

// Scene implements [Toy].
func (Sigmoid) Scene(k Knobs) Scene {
	const nudge = 0.1
	x, scale := k.Get("x"), k.Get("scale")
	network := neuron(nn.Quadratic, scale*k.Get("weight"), scale*k.Get("bias"))
	nudged := neuron(nn.Quadratic, scale*k.Get("weight"), scale*(k.Get("bias")+nudge))
	step := func(a float64) float64 { return math.Ceil(a - 0.5) } // a is above ½ just where z is above 0
	a, after := output(network, x), output(nudged, x)

	s := Scene{
		Wiring: wire(network, floats(x), floats(a)),
		Table: [][]string{
			{"", say("Output"), say("With b + %g", nudge)},
			{say("Sigmoid"), three(a), three(after)},
			{say("Perceptron"), three(step(a)), three(step(after))},
		},
		Note:  say("A nudge to the bias moves the sigmoid by %s, and the perceptron by %s.", three(after-a), three(step(after)-step(a))),
		Facts: map[string]any{"output": a},
	}
	c := chart.Chart{Title: say("Output (dotted: a perceptron)"), Summary: s.Note, XLabel: "x", X: chart.Axis{Min: -4, Max: 4, Step: 2}, Y: chart.Axis{Max: 1, Step: 0.25}}
	c.Plot("series-1", true, func(x float64) float64 { return step(output(network, x)) })
	c.Plot("series-0", false, func(x float64) float64 { return output(network, x) })
	c.Mark(chart.Point{x, a}, "large series-0")
	s.Charts = []chart.Chart{c}
	return s
}
