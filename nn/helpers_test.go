package nn_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

var image = nn.Shape{Channels: 1, Height: 28, Width: 28}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func network(t testing.TB, input nn.Shape, layers string, loss nn.Loss) *nn.Network {
	t.Helper()
	n := must(nn.New(nn.Architecture{Input: input, Layers: must(nn.ParseLayers(layers)), Loss: loss}))
	if err := n.Randomize(nn.Scaled, 1); err != nil {
		t.Fatal(err)
	}
	return n
}

// problem returns random inputs, a share `density` of them not zero, each with
// one output that should be on.
func problem(n *nn.Network, count int, density float64) (table nn.Table, x, targets []float32) {
	random := rand.New(rand.NewPCG(7, 7))
	for range count {
		e := nn.Example{X: make([]float32, n.Architecture().Input.Size()), Target: make([]float32, n.Plan().Outputs())}
		for i := range e.X {
			if random.Float64() < density {
				e.X[i] = float32(random.NormFloat64())
			}
		}
		e.Target[random.IntN(len(e.Target))] = 1
		table, x, targets = append(table, e), append(x, e.X...), append(targets, e.Target...)
	}
	return table, x, targets
}

func allValues(n *nn.Network) (values []float32) {
	for _, p := range n.Params() {
		values = append(values, p.Values()...)
	}
	return values
}

func near(t *testing.T, what string, got, want []float32, tolerance float64) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s: %d numbers, want %d", what, len(got), len(want))
	}
	for i := range want {
		if !(math.Abs(float64(got[i]-want[i])) <= tolerance) {
			t.Fatalf("%s: number %d is %g, want %g", what, i, got[i], want[i])
		}
	}
}
