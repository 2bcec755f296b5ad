package inspect

import (
	"math"
	"strconv"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
)

// emboldened returns a network whose scores favour 7 by about twice a margin.
func emboldened(t *testing.T, loss nn.Loss, margin float32) *nn.Network {
	layers, _ := nn.ParseLayers("dense 12, relu, dense 10")
	n, err := nn.New(nn.Architecture{Input: digit.Shape, Layers: layers, Loss: loss})
	if err != nil || n.Randomize(nn.Scaled, 1) != nil {
		t.Fatal(err)
	}
	biases := make([]float32, digit.Count)
	for i := range biases {
		biases[i] = -margin
	}
	biases[7] = margin
	n.Param(2, nn.Bias).SetValues(biases)
	return n
}

var classifying = []nn.Loss{nn.CrossEntropy, nn.BinaryCrossEntropy, nn.Quadratic}

func TestTheNudgeAgreesHoweverConfidentTheNetworkIs(t *testing.T) {
	for _, loss := range classifying {
		for _, margin := range []float32{0, 4, 9, 16, 30, 60, 200, 1000} {
			for _, label := range []int{7, 2} {
				s := OneStep(emboldened(t, loss, margin), seven, label)
				gradient := float64(s.Gradient)
				if !(math.Abs(s.Estimate-gradient) <= 1e-5*math.Abs(gradient)) || gradient == 0 && margin <= 30 {
					t.Errorf("%s, %g, %d: the gradient is %g, and its estimate %g", loss, margin, label, gradient, s.Estimate)
				}
				if rate := strconv.FormatFloat(s.Rate, 'e', -1, 64); rate[:2] != "1e" || s.Rate < 1e-6 || s.Rate > 1 {
					t.Errorf("%s, %g, %d: the rate is %s", loss, margin, label, rate)
				}
				if !(s.CostAfter <= s.Cost*1.0001) {
					t.Errorf("%s, %g, %d: the cost went from %g to %g", loss, margin, label, s.Cost, s.CostAfter)
				}
			}
		}
	}
}

func TestTheCostAndItsGradientAreThoseOfTraining(t *testing.T) {
	for _, loss := range classifying {
		s := OneStep(emboldened(t, loss, 1), seven, 2)
		want, dz := s.Loss(s.Target)
		if math.Abs(s.Cost-want) > 1e-5 {
			t.Errorf("%s: the cost is %g, want %g", loss, s.Cost, want)
		}
		for i, got := range s.Gradients[3] {
			if math.Abs(float64(got-dz[i])) > 1e-6 {
				t.Errorf("%s: δ %d is %g, want %g", loss, i, got, dz[i])
			}
		}
	}
}
