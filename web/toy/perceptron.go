package toy

import (
	"cmp"
	"fmt"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/words"
)

// Perceptron has two inputs, and fires if z = w₁·x₁ + w₂·x₂ + b is above zero.
type Perceptron struct{}

// gates names the outputs for the inputs 00, 01, 10 and 11.
var gates = map[string]string{"0001": "AND", "0111": "OR", "1110": "NAND", "1000": "NOR"}

// Knobs implements [Toy].
func (Perceptron) Knobs() Knobs {
	return Knobs{{"w1", "Weight w₁", -4, 4, 0.5, 2}, {"w2", "Weight w₂", -4, 4, 0.5, 2}, {"bias", "Bias b", -6, 6, 0.5, -1}}
}

// Scene implements [Toy].
func (Perceptron) Scene(k Knobs) Scene {
	network := build(2, "dense 1", nn.Quadratic, []float64{k.Get("w1"), k.Get("w2")}, []float64{k.Get("bias")})
	z := func(x chart.Point) float64 { return float64(network.TraceNumbers(floats(x[:]...)).Values[1][0]) }

	axis := chart.Axis{Min: -0.5, Max: 1.5, Step: 0.5}
	plane := chart.Chart{Title: say("Where it fires (x₂ upward)"), XLabel: "x₁", X: axis, Y: axis, Clipped: true}
	plane.Series = []chart.Series{{Class: "series-0 region", Points: above(z, -1, 2)}}
	s := Scene{Table: [][]string{{"x₁", "x₂", "z = w·x + b", say("Output")}}}
	outputs := ""
	for _, x := range []chart.Point{{0, 0}, {0, 1}, {1, 0}, {1, 1}} {
		fires, class := "0", "large hollow"
		if z(x) > 0 {
			fires, class = "1", "large series-0"
		}
		plane.Mark(x, class)
		s.Table, outputs = append(s.Table, []string{fmt.Sprint(x[0]), fmt.Sprint(x[1]), words.Number("%.1f", z(x)), fires}), outputs+fires
	}

	s.Wiring = wire(network, []float32{0, 0}, []float32{0})
	for i, name := range []string{"x₁", "x₂", "z > 0"} {
		s.Wiring.Nodes[i].Text = name
	}
	s.Note = say("It fires when w₁·x₁ + w₂·x₂ is above the threshold, %s.", words.Number("%g", -k.Get("bias")))
	if gate := gates[outputs]; gate != "" {
		s.Note += " " + say("This is the %s gate.", gate)
	}
	plane.Summary = s.Note
	s.Charts, s.Facts = []chart.Chart{plane}, map[string]any{"outputs": outputs, "gate": cmp.Or(gates[outputs], "none")}
	return s
}

// above returns the outline of the part of a square in which z, a plane, is above zero.
func above(z func(chart.Point) float64, low, high float64) (outline []chart.Point) {
	corners := []chart.Point{{low, low}, {high, low}, {high, high}, {low, high}}
	for i, p := range corners {
		q := corners[(i+1)%len(corners)]
		if z(p) > 0 {
			outline = append(outline, p)
		}
		if (z(p) > 0) != (z(q) > 0) {
			t := z(p) / (z(p) - z(q))
			outline = append(outline, chart.Point{p[0] + t*(q[0]-p[0]), p[1] + t*(q[1]-p[1])})
		}
	}
	return append(outline, outline[:min(len(outline), 1)]...)
}
