package engine

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights"
)

// keepSmooth gives the hub a network that has no kinks, so that finite differences are accurate.
func keepSmooth(h *fakeHub, scaling nn.Scaling) (*nn.Network, string) {
	layers := must(nn.ParseLayers("conv 3x5, batchnorm, tanh, avgpool 4, dropout 0.5, dense 6, sigmoid, dense 10"))
	network := must(nn.New(nn.Architecture{Input: digit.Shape, Layers: layers, Loss: nn.CrossEntropy, Scaling: scaling}))
	must(0, network.Randomize(nn.Scaled, 1))
	network.Param(1, nn.Mean).SetValues([]float32{0.1, -0.2, 0.3})
	network.Param(1, nn.Variance).SetValues([]float32{2, 3, 4})
	return network, h.keep(weights.Encode(network))
}

func TestATraceHasEveryLayerWithChannelsFirst(t *testing.T) {
	h := newHub(t)
	network, id := keepSmooth(h, nn.Scaling{})
	pixels := randomImages(1).Pixels
	outputs := must(Predict(h, id, pixels)) // which leaves the folded form in the cache
	layers, bytes, err := protocol.Trace.CallWithBytes(h, protocol.ModelArgs{Model: id}, pixels)
	want := "[{input [1 28 28]} {conv 3x5 [3 24 24]} {batchnorm [3 24 24]} {tanh [3 24 24]} {avgpool 4 [3 6 6]} " +
		"{dropout 0.5 [3 6 6]} {dense 6 [6]} {sigmoid [6]} {dense 10 [10]} {softmax [10]}]"
	if err != nil || fmt.Sprint(layers) != want {
		t.Fatalf("got %v, %v", layers, err)
	}

	values := NumbersOf(bytes)
	const filter, y, x = 2, 7, 11
	sum := network.Param(0, nn.Bias).Values()[filter]
	for i, w := range network.Param(0, nn.Weight).Values()[25*filter:][:25] {
		sum += w * float32(pixels[(y+i/5)*digit.Side+x+i%5]) / 255
	}
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-5 }
	if got := values[digit.Pixels+(filter*24+y)*24+x]; !near(got, sum) {
		t.Errorf("the filter gives %g, want %g", got, sum)
	}
	if got := values[digit.Pixels+3*3*24*24+2*3*6*6+2*6+10:]; !slices.EqualFunc(got, outputs, near) {
		t.Errorf("the outputs are %v, want %v", got, outputs)
	}
}

func TestTheGradientIsByPixelWhateverTheScaling(t *testing.T) {
	for _, scaling := range []nn.Scaling{{}, {Invert: true}, {Mean: 0.13, Deviation: 0.31}, {Invert: true, Deviation: 2}} {
		h := newHub(t)
		network, id := keepSmooth(h, scaling)
		pixels := randomImages(1).Pixels
		_, bytes, err := protocol.Gradient.CallWithBytes(h, protocol.GradientArgs{Model: id, Output: 3}, pixels)
		if err != nil {
			t.Fatal(err)
		}
		slopes := NumbersOf(bytes)
		for i := 0; i < digit.Pixels; i += 13 {
			score := func(by int) (z, pixel float64) {
				nudged := slices.Clone(pixels)
				nudged[i] = byte(min(max(int(pixels[i])+by, 0), 255))
				return float64(network.Trace(nudged).Values[8][3]), float64(nudged[i]) / 255
			}
			above, high := score(4)
			below, low := score(-4)
			if want := (above - below) / (high - low); math.Abs(float64(slopes[i])-want) > 0.01*float64(slices.Max(slopes)) {
				t.Fatalf("%+v: pixel %d has the slope %g, want %g", scaling, i, slopes[i], want)
			}
		}
	}
}

func TestLookingInsideRefusesBadArguments(t *testing.T) {
	h := newHub(t)
	_, id := keepSmooth(h, nn.Scaling{})
	for _, c := range []struct {
		pixels, output int
		want           string
	}{{0, 0, "there are 0 pixels"}, {1568, 0, "one image has 784"}, {784, 10, "from 0 to 9"}, {784, -1, "the index is -1"}} {
		_, _, err := protocol.Gradient.CallWithBytes(h, protocol.GradientArgs{Model: id, Output: c.output}, make([]byte, c.pixels))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: got %v", c, err)
		}
	}
}
