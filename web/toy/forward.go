package toy

import "github.com/inkling-nn/inkling/nn"

// Forward is one pass through a 3-5-1 network, written as matrices.
type Forward struct{}

// Knobs implements [Toy].
func (Forward) Knobs() Knobs {
	return Knobs{{"x1", "Input x₁", 0, 1, 0.05, 0.9}, {"x2", "Input x₂", 0, 1, 0.05, 0.1}, {"x3", "Input x₃", 0, 1, 0.05, 0.5}, {"seed", "Random weights", 1, 20, 1, 1}}
}

// Scene implements [Toy].
func (Forward) Scene(k Knobs) Scene {
	network := build(3, "dense 5, sigmoid, dense 1", nn.Quadratic)
	must(0, network.Randomize(nn.Normal, uint64(k.Get("seed"))))
	t := network.TraceNumbers(floats(k.Get("x1"), k.Get("x2"), k.Get("x3")))
	x, z1, a1, z2, a2 := t.Values[0], t.Values[1], t.Values[2], t.Values[3], t.Outputs
	p := network.Params()
	return Scene{
		Wiring: wire(network, x, a1, a2),
		Equations: [][]Matrix{
			{{"", "W₁", 3, p[0].Values()}, {"·", "x", 1, x}, {"+", "b₁", 1, p[1].Values()}, {"=", "z₁", 1, z1}, {"σ→", "a₁", 1, a1}},
			{{"", "W₂", 5, p[2].Values()}, {"·", "a₁", 1, a1}, {"+", "b₂", 1, p[3].Values()}, {"=", "z₂", 1, z2}, {"σ→", "a₂", 1, a2}},
		},
		Note:  say("Three numbers go in, five neurons weigh them, and %s comes out.", three(a2[0])),
		Facts: map[string]any{"output": a2[0]},
	}
}
