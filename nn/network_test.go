package nn_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

func TestForwardByHand(t *testing.T) {
	n := network(t, nn.Vector(2), "dense 2, relu, dense 1", nn.Quadratic)
	for i, values := range [][]float32{{1, 2, -3, -4}, {0.5, 0}, {2, 7}, {-10}} {
		n.Params()[i].SetValues(values)
	}
	// The hidden sums are 5.5 and −11, so z = 2·5.5 − 10 = 1.
	a := 1 / (1 + math.Exp(-1))
	near(t, "output", n.Predict([]float32{1, 2}), []float32{float32(a)}, 1e-6)
	near(t, "loss", []float32{float32(n.Backpropagate([]float32{1, 2}, []float32{0}))}, []float32{float32(a * a / 2)}, 1e-6)
}

func TestSpelling(t *testing.T) {
	layers := must(nn.ParseLayers(" Conv 8X5  same,RELU , pool 2,dropout .25,batchnorm,\ndense 10,"))
	if want := "conv 8x5 same, relu, pool 2, dropout 0.25, batchnorm, dense 10"; layers.String() != want {
		t.Errorf("got %q", layers)
	}
	plan := must(nn.Architecture{Input: image, Layers: layers, Loss: nn.CrossEntropy}.Plan())
	if got := plan[2].Out.String(); got != "8×14×14" || plan.Parameters() != 208+16+15690 {
		t.Errorf("got %s and %d parameters", got, plan.Parameters())
	}
}

func TestStridesAndDefaults(t *testing.T) {
	for _, c := range []struct{ spelling, usual, output string }{
		{"conv 4x5 stride 1", "conv 4x5", "4×24×24"},
		{"conv 4x5 stride 2", "conv 4x5 stride 2", "4×12×12"},
		{"Conv 4×4 Same  Stride 3", "conv 4x4 same stride 3", "4×10×10"},
		{"pool 3 stride 3", "pool 3", "1×9×9"},
		{"avgpool 3 stride 1", "avgpool 3 stride 1", "1×26×26"},
		{"avgpool 2 stride 5", "avgpool 2 stride 5", "1×6×6"},
		{"leaky-relu 0.01", "leaky-relu", "1×28×28"},
		{"leaky-relu 0,2", "leaky-relu 0.2", "1×28×28"},
	} {
		l := must(nn.ParseLayers(c.spelling))[0]
		output := must(nn.TabLimits.Place(l, image)).Out.String()
		if l.String() != c.usual || l != must(nn.ParseLayers(c.usual))[0] || output != c.output {
			t.Errorf("%q is %q and makes %s, want %q and %s", c.spelling, l, output, c.usual, c.output)
		}
	}
}

func TestAProgramMayExceedATabButNotOverflow(t *testing.T) {
	plan := func(input nn.Shape, layers string) error {
		_, err := nn.Architecture{Input: input, Layers: must(nn.ParseLayers(layers)), Loss: nn.Squared}.Plan()
		return err
	}
	if err := plan(nn.Vector(600_000), strings.Repeat("relu,", 70)+"dense 10, dense 9000"); err != nil {
		t.Error(err)
	}
	for layers, input := range map[string]nn.Shape{
		"dense 1":                           {Channels: 1 << 22, Height: 1 << 21, Width: 1 << 21},
		"dense 4611686018427387904":         nn.Vector(4),
		"dense 268435456":                   nn.Vector(1 << 28),
		"conv 268435456x8192 same, dense 1": {Channels: 1, Height: 1 << 13, Width: 1 << 13},
	} {
		if plan(input, layers) == nil {
			t.Errorf("%q on %v is accepted", layers, input)
		}
	}
}

func TestBadLayersAreNamed(t *testing.T) {
	for spelling, want := range map[string]string{
		"":                                 "no layers",
		"dense 10, swish":                  `layer 2: "swish" is not a kind`,
		"dense 30 relu":                    `like "dense 32", with commas`,
		"relu 3":                           `cannot read "relu 3"`,
		"conv 8":                           `like "conv 8x3"`,
		"conv 8x3 stride":                  `like "conv 8x3 stride 2"`,
		"conv 8x3 stride 2 same":           `like "conv 8x3 same stride 2"`,
		"avgpool 2 stride 0":               `like "avgpool 2 stride 2"`,
		"dense 8 stride 2":                 `cannot read "dense 8 stride 2"`,
		"pool 2 same":                      `cannot read "pool 2 same"`,
		"pool 2 stride -1, dense 10":       "its stride must be at least 1",
		"leaky-relu 0, dense 10":           "its slope must be more than 0",
		"leaky-relu nan, dense 10":         "its slope must be more than 0",
		"dense 0":                          "layer 1 (dense 0): it needs from 1",
		"pool 8, conv 4x5, dense 10":       "5×5 filter is larger than its 3×3 input",
		"dense 9, pool 2, dense 10":        "larger than its 1×1 input",
		"dropout 1, dense 10":              "less than 1",
		"dropout nan, dense 10":            "less than 1",
		"dense 10, sigmoid":                "must be dense",
		"dense 8000, dense 10":             "the limit is 4000000",
		"conv 900x1, dense 1":              "the limit is 500000",
		"dense 9223372036854775807":        "it needs from 1",
		strings.Repeat("relu,", 1_000_000): "more than 64 layers",
	} {
		layers, err := nn.TabLimits.ParseLayers(spelling)
		if err == nil {
			_, err = nn.TabLimits.Plan(nn.Architecture{Input: image, Layers: layers, Loss: nn.Quadratic})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", spelling, err, want)
		}
	}
}

func TestInitialWeights(t *testing.T) {
	n := network(t, nn.Vector(400), "dense 100, relu, dense 100", nn.Quadratic)
	for init, want := range map[nn.Init][]float32{nn.Normal: {1, 1}, nn.Scaled: {2. / 400, 1. / 100}} {
		if err := n.Randomize(init, 3); err != nil {
			t.Fatal(err)
		}
		for i, layer := range []int{0, 2} {
			var variance float32
			for _, v := range n.Param(layer, nn.Weight).Values() {
				variance += v * v / float32(n.Param(layer, nn.Weight).Len())
			}
			near(t, string(init), []float32{variance / want[i]}, []float32{1}, 0.05)
		}
	}
}

func TestFoldedPredictsTheSame(t *testing.T) {
	n := trained(t, "conv 4x5, batchnorm, relu, batchnorm, pool 3, dropout 0.5, dense 9, batchnorm, dense 10", 40,
		nn.Training{Optimizer: nn.Adam, Rate: 0.01, Batch: 8, Epochs: 2})
	folded := n.Folded()
	if got, want := folded.Architecture().Layers.String(), "conv 4x5, relu, batchnorm, pool 3, dense 9, dense 10"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	_, x, _ := problem(n, 9, 0.2)
	near(t, "outputs", folded.Predict(x), n.Predict(x), 1e-5)
}

func TestAnAnswerDoesNotDependOnItsBatch(t *testing.T) {
	for _, layers := range []string{"dense 13, relu, dense 10", everyKind} {
		n := network(t, image, layers, nn.CrossEntropy)
		examples, x, _ := problem(n, 131, 0.2)
		together := n.Predict(x)
		for i, e := range examples {
			near(t, layers, n.Predict(e.X), together[10*i:][:10], 1e-6)
		}
	}
}

func TestScaling(t *testing.T) {
	scaled := must(nn.New(nn.Architecture{
		Input: nn.Vector(3), Layers: nn.Layers{{Kind: nn.Dense, Units: 4}}, Loss: nn.Quadratic,
		Scaling: nn.Scaling{Invert: true, Mean: 0.5, Deviation: 0.25},
	}))
	if err := scaled.Randomize(nn.Normal, 1); err != nil {
		t.Fatal(err)
	}
	near(t, "scaled", scaled.PredictPixels([]byte{0, 51, 255}), scaled.Predict([]float32{2, 1.2, -2}), 1e-6)

	plain := network(t, nn.Vector(3), "dense 4", nn.Quadratic)
	near(t, "plain", plain.PredictPixels([]byte{0, 51, 255}), plain.Predict([]float32{0, 0.2, 1}), 1e-6)
}

func TestZeroWeightsAndGain(t *testing.T) {
	n := network(t, nn.Vector(3), "dense 4, batchnorm, dense 2", nn.Squared)
	for init, gain := range map[nn.Init]float32{nn.Normal: 3, nn.Zero: 0} {
		before := n.Clone()
		if err := errors.Join(before.Randomize(nn.Normal, 1), n.Randomize(init, 1)); err != nil {
			t.Fatal(err)
		}
		n.ScaleWeights(3)
		for k, p := range before.Params() {
			want := p.Values()
			for i := range want {
				if p.Role == nn.Weight || p.Role == nn.Bias && init == nn.Zero {
					want[i] *= gain
				}
			}
			near(t, string(init)+" "+p.Name, n.Params()[k].Values(), want, 0)
		}
	}
}
