package convolution

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/scene"
)

var slide = scene.Frame{Width: 1600, Height: 900, Still: true}

// blot returns an image with random ink in its middle.
func blot() []byte {
	random, pixels := rand.New(rand.NewPCG(1, 2)), make([]byte, digit.Side*digit.Side)
	for i := range 16 * 16 {
		pixels[(6+i/16)*digit.Side+6+i%16] = byte(random.IntN(256))
	}
	return pixels
}

// explore shows the blot in a network with random weights and biases, and a scaled input.
func explore(t *testing.T, spelling string) *Explorer {
	t.Helper()
	layers, err := nn.ParseLayers(spelling)
	if err != nil {
		t.Fatal(err)
	}
	scaling := nn.Scaling{Mean: 0.13, Deviation: 0.31}
	network, err := nn.New(nn.Architecture{Input: digit.Shape, Layers: layers, Loss: nn.CrossEntropy, Scaling: scaling})
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(3, 4))
	for _, param := range network.Params() {
		values := param.Values()
		for i := range values {
			values[i] = 0.6 * (random.Float32() - 0.5)
		}
		param.SetValues(values)
	}
	e := New()
	e.Choice.Filter = 0
	e.Show(network, network.Trace(blot()), blot())
	return e
}

// drawnMap returns the values of the image that lies in a map's place.
func drawnMap(e *Explorer, s *scene.Scene, m int) []float32 {
	images := scene.All[scene.Image](s)
	return images[slices.IndexFunc(images, func(i scene.Image) bool { return e.layout.maps[m].Contains(i.Centre()) })].Values
}

// numbersIn reads the numbers that are written in a box.
func numbersIn(s *scene.Scene, box scene.Box) (numbers []float32) {
	for _, text := range scene.All[scene.Text](s) {
		if v, err := strconv.ParseFloat(strings.ReplaceAll(text.Words, "−", "-"), 32); err == nil && box.Contains(text.At) {
			numbers = append(numbers, float32(v))
		}
	}
	return numbers
}

func says(s *scene.Scene, words string) bool {
	return slices.ContainsFunc(scene.All[scene.Text](s), func(t scene.Text) bool { return strings.Contains(t.Words, words) })
}

func checkNear(t *testing.T, what string, got, want []float32, tolerance float64) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b float32) bool { return math.Abs(float64(a-b)) <= tolerance }) {
		t.Fatalf("%s is %v, not %v", what, got, want)
	}
}

func channel(values []float32, channels, which int) (picked []float32) {
	for i := which; i < len(values); i += channels {
		picked = append(picked, values[i])
	}
	return picked
}

// networks have a first convolution of three filters, and so many of the picture's steps.
var networks = map[string]int{
	"conv 3x5, relu, pool 2, dense 10":                         3,
	"conv 3x3, relu, conv 4x3, dense 10":                       2,
	"conv 3x4 same stride 3, tanh, avgpool 3, dense 10":        3,
	"conv 3x5 same, pool 3 stride 2, leaky-relu 0.2, dense 10": 3,
	"pool 2, conv 3x3 same stride 2, sigmoid, dense 10":        2,
	"conv 3x1, gelu, pool 2 stride 5, dense 10":                3,
	"conv 3x28, dense 10":                                      1,
}

func TestTheMapsAreTheNetworksOwnAndOtherStepsAreMarked(t *testing.T) {
	for spelling, steps := range networks {
		e := explore(t, spelling)
		e.StepFilter(2)
		s, layer := e.Draw(slide), FirstLayer(e.network.Plan())
		checkNear(t, spelling, drawnMap(e, s, inputMap), e.trace.Values[layer], 0)
		for m := featureMap; m <= lastMap; m++ {
			dashed := slices.Contains(scene.All[scene.Rect](s),
				scene.Rect{Box: e.layout.maps[m], Style: scene.Style{Stroke: scene.Quiet, Dashed: true}})
			if dashed != (m > steps) || strings.HasPrefix(e.pipeline.title(m), "If") != (m > steps) {
				t.Errorf("%s: map %d is called %q, and dashed is %v", spelling, m, e.pipeline.title(m), dashed)
			}
			if m <= steps {
				checkNear(t, spelling, drawnMap(e, s, m), channel(e.trace.Values[layer+m], 3, 2), 1e-4)
			}
		}
		if next := e.network.Plan()[layer+steps].String(); strings.Contains(e.Note(), "goes on to "+next) != (steps < 3) {
			t.Errorf("%s: the note is %q", spelling, e.Note())
		}
	}
}

func TestTheWrittenNumbersAreTheNetworksAtEveryPlace(t *testing.T) {
	e := explore(t, "conv 3x4 same stride 3, relu, pool 2, dense 10") // with one row of padding above
	e.StepFilter(1)
	weights, sums := e.network.Param(0, nn.Weight).Values()[16:32], channel(e.trace.Values[1], 3, 1)
	e.Draw(slide)
	for place, sum := range sums {
		column, row := place%10, place/10
		patch, products := make([]float32, 16), make([]float32, 16)
		for i := range patch {
			if x, y := 3*column-1+i%4, 3*row-1+i/4; min(x, y) >= 0 && max(x, y) < 28 {
				patch[i] = (float32(e.pixels[28*y+x])/255 - 0.13) / 0.31
			}
			products[i] = patch[i] * weights[i]
		}
		e.Point(e.layout.maps[featureMap].Cell(10, 10, column, row).Centre())
		s, grids := e.Draw(slide), e.layout.grids
		for i, want := range [][]float32{patch, weights, products} {
			checkNear(t, "a grid", numbersIn(s, grids[i]), want, 0.0051)
		}
		under := grids[2]
		under.Y += under.Height
		checkNear(t, "the sum", numbersIn(s, under), []float32{sum}, 0.0051)
		pooled := channel(e.trace.Values[3], 3, 1)[row/2*5+column/2]
		if !says(s, "relu("+number(sum)+") = "+number(max(sum, 0))) || !says(s, "largest = "+number(pooled)) {
			t.Fatalf("place %d, whose sum is %v, is described as %q", place, sum, e.Describe())
		}
		window := e.layout.maps[inputMap].Cell(31, 31, 3*column, 3*row)
		if !slices.ContainsFunc(scene.All[scene.Rect](s), func(r scene.Rect) bool {
			return math.Abs(r.X-window.X)+math.Abs(r.Y-window.Y)+math.Abs(r.Width-4*window.Width) < 1e-6
		}) {
			t.Fatalf("place %d has no window at %v", place, window)
		}
	}
}

func TestHandMadeFiltersGiveWhatANetworkWithThoseWeightsGives(t *testing.T) {
	e := explore(t, "dense 30, sigmoid, dense 10")
	if !e.ByHand() || !strings.Contains(e.Note(), "no convolution") {
		t.Errorf("the note is %q", e.Note())
	}
	layers, _ := nn.ParseLayers("conv 1x3, relu, pool 2, dense 10")
	network, _ := nn.New(nn.Architecture{Input: digit.Shape, Layers: layers, Loss: nn.CrossEntropy})
	for _, starter := range Starters {
		e.SetWeights(starter.Weights)
		network.Param(0, nn.Weight).SetValues(starter.Weights[:])
		s := e.Draw(slide)
		for m, want := range network.Trace(blot()).Values[:lastMap+1] {
			checkNear(t, string(starter.Name), drawnMap(e, s, m), want, 1e-5)
		}
	}
}

func TestWeightsThatAreTyped(t *testing.T) {
	for text, want := range map[string]float32{"": 0, "-0.5": -0.5, "99": 99} {
		if got, err := ParseWeight(text); got != want || err != nil {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"100", "-1e9", "NaN", "x"} {
		if _, err := ParseWeight(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}
