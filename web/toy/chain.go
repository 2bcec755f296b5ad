package toy

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/web/words"
)

// Chain is backpropagation where every quantity is one number: an input, a hidden
// neuron and an output neuron in a row.
type Chain struct{}

// chainRate is the step size of the button.
const chainRate = 4

// chainParams are the knobs that are weights and biases, in the network's order.
var chainParams = []string{"w1", "b1", "w2", "b2"}

// Knobs implements [Toy].
func (Chain) Knobs() Knobs {
	return Knobs{
		{"x", "Input x", -1, 1, 0.05, 0.8}, {"target", "Target t", 0, 1, 0.05, 0.1},
		{"w1", "Weight w₁", -6, 6, 0.01, 1.2}, {"b1", "Bias b₁", -6, 6, 0.01, -0.4}, {"w2", "Weight w₂", -6, 6, 0.01, 2}, {"b2", "Bias b₂", -6, 6, 0.01, 0.3},
	}
}

// work returns the network, its forward pass, the cost, and the gradient of each of the pass's values.
func (Chain) work(k Knobs) (*nn.Network, nn.Trace, float64, [][]float32) {
	var tensors [][]float64
	for _, name := range chainParams {
		tensors = append(tensors, []float64{k.Get(name)})
	}
	network := build(1, "dense 1, sigmoid, dense 1", nn.Quadratic, tensors...)
	t := network.TraceNumbers(floats(k.Get("x")))
	cost, dz := t.Loss(floats(k.Get("target")))
	return network, t, cost, t.Backward(dz)
}

// Button implements [Player].
func (Chain) Button() words.Phrase { return "Take a step" }

// Play implements [Player].
func (c Chain) Play(k Knobs, _ int) bool {
	network, _, _, _ := c.work(k)
	for i, name := range chainParams {
		k.turn(name, k.Get(name)-chainRate*float64(network.Params()[i].Gradient()[0]))
	}
	return false
}

// Scene implements [Toy].
func (c Chain) Scene(k Knobs) Scene {
	network, t, cost, d := c.work(k)
	line := func(formula string, v float32) string { return formula + " = " + three(v) }
	dw := func(i int) float32 { return network.Params()[i].Gradient()[0] }
	note := say("The cost is C = ½·(a₂ − t)² = %.4f. The gradient of each bias is its neuron’s δ.", cost)
	if k.Get("w2") == 0 && dw(2) != 0 {
		note = say("With w₂ at 0, no gradient reaches w₁. But w₂ still has a gradient, so one step moves it off 0, and the next can reach w₁.")
	}
	return Scene{
		Wiring: wire(network, t.Values[0], t.Values[2], t.Outputs),
		Table: [][]string{
			{say("Forward") + " ↓", say("Backward") + " ↑"},
			{line("x", t.Values[0][0]), line("∂C/∂w₁ = δ₁·x", dw(0))},
			{line("z₁ = w₁·x + b₁", t.Values[1][0]), line("δ₁ = ∂C/∂a₁ · σ′(z₁)", d[1][0])},
			{line("a₁ = σ(z₁)", t.Values[2][0]), line("∂C/∂a₁ = δ₂·w₂", d[2][0])},
			{line("z₂ = w₂·a₁ + b₂", t.Values[3][0]), line("∂C/∂w₂ = δ₂·a₁", dw(2))},
			{line("a₂ = σ(z₂)", t.Outputs[0]), line("δ₂ = (a₂ − t)·σ′(z₂)", d[3][0])},
		},
		Note:  note,
		Facts: map[string]any{"cost": cost},
	}
}
