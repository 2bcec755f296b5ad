package adversarial

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
	"github.com/inkling-nn/inkling/weights"
)

func drawn(d int) []byte {
	return ink.FrameStrokes(synthetic.Digit(d, rand.New(rand.NewPCG(1, 1))), ink.PenWidth)[:]
}

func read(network *nn.Network, pixels []byte) int {
	return class.Of(network).Decode(network.PredictPixels(pixels))
}

func untrained(t *testing.T, spelling string, loss nn.Loss, scaling nn.Scaling) *nn.Network {
	layers, _ := nn.ParseLayers(spelling)
	network, err := nn.New(nn.Architecture{Input: digit.Shape, Layers: layers, Loss: loss, Scaling: scaling})
	if err != nil || network.Randomize(nn.Scaled, 1) != nil {
		t.Fatal(err)
	}
	return network
}

// checkEveryTarget returns the mean length of the changes, and how many targets noise of that length reached.
func checkEveryTarget(t *testing.T, network *nn.Network, pixels []byte) (mean float64, byNoise int) {
	t.Helper()
	count := class.Of(network).Len()
	for target := range count {
		if target == read(network, pixels) {
			continue
		}
		fooling := Search(network, pixels, target, nil)
		if fooling == nil || read(network, fooling) != target {
			t.Errorf("target %d was not reached", target)
			continue
		}
		length := Distance(pixels, fooling)
		if less := Blend(pixels, fooling, 0.9); length > 0.5 && read(network, less) == target {
			t.Errorf("nine tenths of the change is enough for target %d", target)
		}
		noisy := Noisy(pixels, length, 1)
		if got := Distance(pixels, noisy); math.Abs(got-length) > 0.005 {
			t.Errorf("the noise has the length %g, and the change %g", got, length)
		}
		if mean += length / float64(count-1); read(network, noisy) == target {
			byNoise++
		}
	}
	return mean, byNoise
}

func TestTheShippedNetworksAreFooledIntoEveryAnswer(t *testing.T) {
	for _, name := range weights.Names {
		network, err := weights.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		digits := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
		if name == weights.Reader { // which is a hundred times the work
			digits = []int{1, 3, 8}
		}
		for _, d := range digits {
			mean, byNoise := checkEveryTarget(t, network, drawn(d))
			if t.Logf("%s, %d: the mean length is %.3f", name, d, mean); byNoise > 1 {
				t.Errorf("%s, %d: noise reached %d targets", name, d, byNoise)
			}
		}
	}
}

func TestOtherClassesBitsAndScalings(t *testing.T) {
	checkEveryTarget(t, untrained(t, "dense 40, relu, dense 26", nn.CrossEntropy, nn.Scaling{Invert: true}), drawn(2))
	checkEveryTarget(t, untrained(t, "dense 30, tanh, dense 4", nn.Quadratic, nn.Scaling{Mean: 0.1, Deviation: 0.3}), drawn(2))
}

// With two classes and no hidden layer the boundary is a plane, whose distance is the margin over the gradient's length.
func TestTheChangeIsTheDistanceToAPlane(t *testing.T) {
	network, grey := untrained(t, "dense 2", nn.CrossEntropy, nn.Scaling{}), make([]byte, digit.Pixels)
	network.Param(0, nn.Bias).SetValues([]float32{4, 0})
	w, margin, squares := network.Param(0, nn.Weight).Values(), 4.0, 0.0
	for i := range grey {
		slope := float64(w[i] - w[digit.Pixels+i])
		grey[i], margin, squares = 128, margin+slope*128/255, squares+slope*slope
	}
	got, want := Distance(grey, Search(network, grey, 1, nil)), margin/math.Sqrt(squares)
	if got < want || got > 1.01*want {
		t.Errorf("the change has the length %g, and the least possible is %g", got, want)
	}
}

func TestASearchCanFindNothingOrBeStopped(t *testing.T) {
	network := untrained(t, "dense 5, sigmoid, dense 10", nn.CrossEntropy, nn.Scaling{})
	network.Param(2, nn.Weight).SetValues(make([]float32, 50))
	if Search(network, drawn(2), 5, nil) != nil {
		t.Error("it fooled a network that ignores its input")
	}
	last := 0
	if Search(network, drawn(2), 5, func(step int) bool { last = step; return step < 3 }) != nil || last != 3 {
		t.Errorf("it went on to step %d", last)
	}
}
