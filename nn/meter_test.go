package nn_test

import (
	"math"
	"runtime"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

func length(values []float32) (norm float64) {
	for _, v := range values {
		norm = math.Hypot(norm, float64(v))
	}
	return norm
}

func TestGradientsAreThoseOfBackpropagateAndChangeNoWeight(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	const deep = "dense 9, sigmoid, dense 9, sigmoid, dense 9, sigmoid, dense 9, sigmoid, dense 10"
	const normalized = "conv 3x5, batchnorm, relu, pool 2, dense 7, batchnorm, tanh, dense 10"
	for _, c := range []struct {
		name, layers string
		biases       []int // the layers that hold them
		nn.Training
	}{
		{"fused", deep, []int{0, 2, 4, 6, 8}, nn.Training{Rate: 0.5, Batch: 7, Schedule: nn.Cosine}},
		{"fused, with steps lost in rounding", deep, []int{0, 2, 4, 6, 8}, nn.Training{Rate: 1e-9, Batch: 7}},
		{"fused conv", "conv 3x5, relu, pool 2, dense 10", []int{0, 3}, nn.Training{Rate: 0.01, Batch: 7}},
		{"fused batchnorm", normalized, []int{1, 5, 7}, nn.Training{Rate: 0.01, Batch: 10}},
		{"batchnorm", normalized, []int{1, 5, 7}, nn.Training{Rate: 0.01, Momentum: 0.5, Batch: 10}},
		{"adam", deep, []int{0, 2, 4, 6, 8}, nn.Training{Optimizer: nn.Adam, Rate: 0.001, Batch: 7}},
		{"in parts", "dense 9, tanh, dense 10", []int{0, 2}, nn.Training{Rate: 0.1, Batch: 150}},
		{"team", "dense 200, batchnorm, tanh, dense 10", []int{1, 3}, nn.Training{Rate: 0.01, Batch: 75}},
	} {
		t.Run(c.name, func(t *testing.T) {
			c.Epochs, c.InOrder = 2, true
			n := network(t, image, c.layers, nn.CrossEntropy)
			table, x, targets := problem(n, min(3*c.Batch+4, 150), 0.2)
			unmeasured := n.Clone()
			trainer := must(nn.NewTrainer(n, table, c.Training))
			trainer.MeasureGradients()
			for !trainer.Done() {
				want, steps := make([]float64, len(c.biases)), (len(table)+c.Batch-1)/c.Batch
				for from := 0; from < len(table); from += c.Batch {
					to, twin := min(from+c.Batch, len(table)), n.Clone()
					twin.Backpropagate(x[from*image.Size():to*image.Size()], targets[from*10:to*10])
					for i, layer := range c.biases {
						want[i] += length(twin.Param(layer, nn.Bias).Gradient()) / float64(steps)
					}
					for updated := false; !updated; {
						updated = must(trainer.Advance())
					}
				}
				alike := func(a, b float64) bool { return math.Abs(a-b) < 1e-3*b }
				if got := trainer.Gradients(); !slices.EqualFunc(got, want, alike) {
					t.Errorf("epoch %d: got %v, want %v", trainer.Epochs(), got, want)
				}
			}
			must(0, must(nn.NewTrainer(unmeasured, table, c.Training)).Train())
			near(t, "weights", allValues(n), allValues(unmeasured), 0)
		})
	}
}
