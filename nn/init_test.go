package nn_test

import (
	"math"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

func TestScaledWeightsHaveTwiceTheVarianceBeforeARectifier(t *testing.T) {
	for kind, want := range map[nn.Kind]float64{nn.Tanh: 1, nn.Relu: 2, nn.LeakyRelu: 2, nn.Gelu: 2} {
		layers := must(nn.ParseLayers("dense 200, " + string(kind) + ", dense 2"))
		network := must(nn.New(nn.Architecture{Input: nn.Vector(100), Layers: layers, Loss: nn.CrossEntropy}))
		must(0, network.Randomize(nn.Scaled, 1))
		squares := 0.0
		for _, w := range network.Params()[0].Values() {
			squares += float64(w * w)
		}
		if got := squares / 200; math.Abs(got-want) > 0.05 {
			t.Errorf("before %s, the variance is %.2f/inputs, want %g/inputs", kind, got, want)
		}
	}
}
