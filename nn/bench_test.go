package nn_test

import (
	"math/rand/v2"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
	"github.com/inkling-nn/inkling/nn/preset"
)

// These benchmarks are for profiling; `make bench` measures the product. They use
// made-up digits, about as inky as MNIST's, because a browser has no files to read.

func madeUpDigits() (set dataset.Set) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 2000 {
		set.Add(ink.FrameStrokes(synthetic.Vary(synthetic.Digit(i%digit.Count, random), random), 2.2)[:], i%digit.Count)
	}
	return set
}

func benchmark(b *testing.B, pass func(preset.Recipe, *nn.Network, dataset.Set) func()) {
	set := madeUpDigits()
	for _, c := range []struct{ name, preset, layers string }{
		{"classic", "classic", ""},
		{"quick", "quick", ""},
		{"conv", "conv", ""},
		{"lenet", "conv", "conv 6x5 same, tanh, avgpool 2, conv 16x5, tanh, avgpool 2, " +
			"dense 120, tanh, dense 84, tanh, dense 10"},
		{"strided", "conv", "conv 16x5 stride 2, relu, conv 32x3 stride 2, relu, dense 10"},
	} {
		b.Run(c.name, func(b *testing.B) {
			recipe := must(preset.Find(c.preset)).Recipe()
			if c.layers != "" {
				recipe.Layers = must(nn.ParseLayers(c.layers))
			}
			run := pass(recipe, must(experiment.NewNetwork(recipe)), set)
			for b.Loop() {
				run()
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*set.Len()), "µs/image")
		})
	}
}

func BenchmarkTrain(b *testing.B) {
	benchmark(b, func(recipe preset.Recipe, n *nn.Network, set dataset.Set) func() {
		recipe.Epochs = 1 << 20
		trainer := must(nn.NewTrainer(n, &dataset.Examples{Set: set}, recipe.Training))
		trainer.MeasureGradients()
		return func() { must(trainer.Epoch()) }
	})
}

func BenchmarkPredict(b *testing.B) {
	benchmark(b, func(_ preset.Recipe, n *nn.Network, set dataset.Set) func() {
		return func() { n.PredictPixels(set.Pixels) }
	})
}

func BenchmarkAugment(b *testing.B) {
	set, random := madeUpDigits(), rand.New(rand.NewPCG(1, 1))
	var out [digit.Pixels]byte
	for i := 0; b.Loop(); i++ {
		dataset.Augment.Apply(&out, set.Image(i%set.Len()), random)
	}
}
