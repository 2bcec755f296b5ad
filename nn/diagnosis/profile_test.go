package diagnosis_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/diagnosis"
	"github.com/inkling-nn/inkling/nn/digit"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func network(layers string, loss nn.Loss, init nn.Init) *nn.Network {
	n := must(nn.New(nn.Architecture{Input: digit.Shape, Layers: must(nn.ParseLayers(layers)), Loss: loss}))
	must(0, n.Randomize(init, 1))
	return n
}

func noise(images int) []byte {
	pixels := make([]byte, images*digit.Pixels)
	must(rand.NewChaCha8([32]byte{}).Read(pixels))
	return pixels
}

func TestProfileFindsTheNeuronsThatABiasHasSilenced(t *testing.T) {
	n := network("conv 4x5, batchnorm, relu, pool 2, dense 5, tanh, dense 4, sigmoid, dense 2", nn.Quadratic, nn.Scaled)
	n.Param(1, nn.Bias).SetValues([]float32{1, -50, 1, 1})
	n.Param(4, nn.Bias).SetValues([]float32{50, -50, 0, 0, 0})
	n.Param(6, nn.Bias).SetValues([]float32{50, -50, 50, 0})
	n.Param(8, nn.Bias).SetValues([]float32{-50, 0})
	n.ScaleWeights(0.3)
	want := []diagnosis.Layer{
		{Layer: 0, Activation: nn.Relu, Dead: 0.25}, {Layer: 4, Activation: nn.Tanh, Saturated: 0.4},
		{Layer: 6, Activation: nn.Sigmoid, Saturated: 0.75}, {Layer: 8, Saturated: 0.5},
	}
	same := func(a, b diagnosis.Layer) bool {
		return a.Layer == b.Layer && a.Activation == b.Activation && a.Dead == b.Dead && a.Saturated == b.Saturated
	}
	if got := diagnosis.Profile(n, noise(40)); !slices.EqualFunc(got, want, same) {
		t.Errorf("got %+v", got)
	}
}

func TestHistogramsCountEveryNumberInItsBin(t *testing.T) {
	n, pixels := network("dense 12, tanh, dropout 0.5, dense 10", nn.CrossEntropy, nn.Scaled), noise(50)
	layers := diagnosis.Profile(n, pixels)
	check := func(what string, h diagnosis.Histogram, values []float32) {
		if math.Abs(h.Min-float64(slices.Min(values)))+math.Abs(h.Max-float64(slices.Max(values))) > 1e-5 {
			t.Errorf("%s range from %g to %g", what, h.Min, h.Max)
		}
		counted := 0
		for bin, count := range h.Counts {
			edge := float32(h.Min + (h.Max-h.Min)*float64(bin+1)/diagnosis.Bins)
			below := len(slices.DeleteFunc(slices.Clone(values), func(v float32) bool { return v > edge }))
			if counted += count; counted < below-1 || counted > below+1 {
				t.Errorf("%s: %d up to bin %d, want %d", what, counted, bin, below)
			}
		}
	}
	check("weights", layers[0].Weights, n.Param(0, nn.Weight).Values())
	check("activations", layers[0].Activations, n.Features(pixels, 2))
	check("outputs", layers[1].Activations, n.PredictPixels(pixels))
}

func TestAnyProfilePassesAsJSON(t *testing.T) {
	zero, overflowing := network("dense 3, relu, dense 10", nn.CrossEntropy, nn.Zero), network("dense 3, dense 10", nn.CrossEntropy, nn.Normal)
	overflowing.ScaleWeights(1e30)
	for _, n := range []*nn.Network{zero, overflowing} {
		for _, images := range []int{0, 5} {
			if _, err := json.Marshal(diagnosis.Profile(n, noise(images))); err != nil {
				t.Error(err)
			}
		}
	}
	if first := diagnosis.Profile(zero, noise(5))[0]; first.Weights.Counts[diagnosis.Bins/2] != 3*digit.Pixels || first.Dead != 1 {
		t.Errorf("a layer of zeros is %+v", first)
	}
}
