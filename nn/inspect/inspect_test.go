package inspect

import (
	"math"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
)

var seven = ink.FrameStrokes([]ink.Stroke{{{0, 0}, {60, 0}, {25, 100}}}, ink.PenWidth)[:]

func network(t *testing.T) *nn.Network {
	return spelled(t, "conv 3x4 same, tanh, batchnorm, pool 4, conv 4x3, tanh, dense 6, sigmoid, dense 10")
}

func spelled(t *testing.T, spelling string) *nn.Network {
	layers, _ := nn.ParseLayers(spelling)
	n, err := nn.New(nn.Architecture{Input: digit.Shape, Layers: layers, Loss: nn.CrossEntropy, Scaling: nn.Scaling{Invert: true}})
	if err != nil || n.Randomize(nn.Scaled, 1) != nil {
		t.Fatal(err)
	}
	return n
}

func TestANeuronAddsUpToWhatTheNetworkGot(t *testing.T) {
	n := network(t)
	trace := n.Trace(seven)
	for _, at := range []Place{{0, 2, 0, 0}, {0, 1, 27, 14}, {4, 3, 1, 4}, {6, 5, 0, 0}, {8, 7, 0, 0}} {
		out := n.Plan()[at.Layer].Out
		want := trace.Values[at.Layer+1][(at.Y*out.Width+at.X)*out.Channels+at.Unit]
		if got := NeuronAt(n, trace, at).Sum; math.Abs(float64(got-want)) > 1e-5 {
			t.Errorf("%v: got %g, want %g", at, got, want)
		}
	}
}

func TestAStridedNeuronSeesItsOwnPatch(t *testing.T) {
	n := spelled(t, "conv 3x4 same stride 3, gelu, avgpool 2 stride 1, conv 2x3 stride 2, leaky-relu 0.2, dense 10")
	trace := n.Trace(seven)
	for _, layer := range []int{0, 3} {
		out := n.Plan()[layer].Out
		for i, z := range trace.Values[layer+1] {
			at := Place{Layer: layer, Unit: i % out.Channels, X: i / out.Channels % out.Width, Y: i / out.Channels / out.Width}
			got, a := NeuronAt(n, trace, at), trace.Values[layer+2][i]
			if math.Abs(float64(got.Sum-z)) > 1e-5 || got.Output != a {
				t.Fatalf("%v: z is %g and a is %g, want %g and %g", at, got.Sum, got.Output, z, a)
			}
		}
	}
}

func TestNothingListensToANeuronThatIsOff(t *testing.T) {
	for _, layer := range []int{0, 4, 6} {
		for unit, ignored := range []bool{false, true} {
			n := Without(network(t), layer, 1)
			before, biases := n.PredictPixels(seven)[0], n.Param(layer, nn.Bias).Values()
			biases[unit]++
			n.Param(layer, nn.Bias).SetValues(biases)
			if same := n.PredictPixels(seven)[0] == before; same != ignored {
				t.Errorf("layer %d, unit %d: ignored is %t", layer, unit, same)
			}
		}
	}
}

func TestEvidenceIsTheSlopeOfTheScore(t *testing.T) {
	n := network(t)
	score := func(pixels []byte) (s float64) {
		for d, z := range n.Trace(pixels).Values[9] {
			if s -= float64(z) / 10; d == 7 {
				s += float64(z)
			}
		}
		return s
	}
	fainter, predicted := make([]byte, digit.Pixels), 0.0
	for i, e := range Evidence(n, n.Trace(seven), seven, 7) {
		if fainter[i] = seven[i]; seven[i] == 255 {
			fainter[i], predicted = 254, predicted-float64(e)/255
		}
	}
	if got := score(fainter) - score(seven); math.Abs(got-predicted) > 0.1*math.Abs(predicted) {
		t.Errorf("the score moved by %g, not %g", got, predicted)
	}
}

func TestOneStep(t *testing.T) {
	n := network(t)
	before := n.PredictPixels(seven)[7]
	s := OneStep(n, seven, 7)
	if math.Abs(s.Cost+math.Log(float64(before))) > 1e-5 || s.CostAfter >= s.Cost || n.PredictPixels(seven)[7] != before {
		t.Errorf("the cost went from %g to %g", s.Cost, s.CostAfter)
	}
	if byHand := s.Signal * s.Gradients[9][s.Unit]; math.Abs(s.Estimate-float64(s.Gradient)) > 1e-3 || math.Abs(float64(byHand-s.Gradient)) > 1e-6 {
		t.Errorf("the gradient is %g, its estimate %g, and x·δ %g", s.Gradient, s.Estimate, byHand)
	}
}
