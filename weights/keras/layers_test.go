package keras

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

var (
	image   = input(28, 28, 1)
	conv    = entry("Conv2D", `"filters": 2, "kernel_size": [2, 2]`)
	average = entry("GlobalAveragePooling2D", "")
	flat    = entry("Flatten", "")
)

func dense(activation string) string { return entry("Dense", `"units": 2, "activation": `+activation) }

// usual returns weights for those layers.
func usual() arrays {
	random := rand.New(rand.NewPCG(5, 6))
	return arrays{
		"conv2d":             {randomArray(random, 2, 2, 1, 2), fixed(1, 2)},
		"dense":              {{[]int{2, 2}, []float32{1, 2, 3, 4}}, fixed(0, 1)},
		"batchnormalization": {fixed(2, 3), fixed(1, 0), fixed(1, 2), fixed(3, 8)},
		"normalization":      {fixed(1, 2), fixed(4, 0.25)},
	}
}

// functional returns a model in which each layer after the first takes the next one that from names.
func functional(reference, from, output string, layers ...string) string {
	for i, name := range strings.Fields(from) {
		layers[i+1] = `{"inbound_nodes": ` + fmt.Sprintf(reference, name) + ", " + layers[i+1][1:]
	}
	return entry("Functional", fmt.Sprintf(`"layers": [%s], "output_layers": [[%q, 0, 0]]`, strings.Join(layers, ", "), output))
}

const (
	keras2 = `[[[%q, 0, 0, {}]]]`
	keras3 = `[{"args": [{"class_name": "__keras_tensor__", "config": {"keras_history": [%q, 0, 0]}}], "kwargs": {}}]`
)

// spelled pairs a model with the layers and the loss of its network.
var spelled = [][2]string{
	{sequential(input(2), dense(`"sigmoid"`), entry("Dropout", `"rate": 0.5`)), "dense 2; quadratic"},
	{sequential(input(2), dense(`"linear"`)), "dense 2; cross-entropy"},
	{sequential(input(2), dense(`"logSoftmax"`), entry("Softmax", `"axis": -1`)), "dense 2; cross-entropy"},
	{sequential(input(2), dense(`"sigmoid"`), entry("Softmax", "")), "dense 2, sigmoid, dense 2; cross-entropy"},
	{
		sequential(input(2), dense(`{"class_name": "function", "config": "gelu"}`), dense(`"leaky_relu"`),
			dense(entry("LeakyReLU", `"alpha": 0.10000000149011612`)), entry("Dropout", `"rate": 0.5`), dense("null")),
		"dense 2, gelu, dense 2, leaky-relu 0.2, dense 2, leaky-relu 0.1, dropout 0.5, dense 2; cross-entropy",
	},
	{
		sequential(input(784), entry("Reshape", `"target_shape": {"class_name": "__tuple__", "config": [28, -1, 1]}`),
			entry("RandomZoom", ""), conv, entry("BatchNormalization", `"axis": [3]`), entry("ReLU", ""), average),
		"conv 2x2, batchnorm, relu, avgpool 27, dense 2; cross-entropy",
	},
	{
		`{"class_name": "Sequential", "config": [` + conv + ", " + entry("GlobalMaxPooling2D", "") + ", " + dense("null") + `]}`,
		"conv 2x2, pool 27, dense 2; cross-entropy",
	},
	{functional(keras2, "inputlayer flatten", "dense", input(2), flat, dense("null")), "dense 2; cross-entropy"},
	{functional(keras3, "inputlayer flatten", "dense", input(2), flat, dense("null")), "dense 2; cross-entropy"},
}

func TestLayersAndLosses(t *testing.T) {
	for _, c := range spelled {
		network, err := usual().open(c[0])
		if err != nil {
			t.Errorf("%s: %v", c[1], err)
		} else if a := network.Architecture(); fmt.Sprintf("%v; %v", a.Layers, a.Loss) != c[1] {
			t.Errorf("got %v; %v, want %s", a.Layers, a.Loss, c[1])
		}
	}
}

func TestFirstLayersBecomeTheScaling(t *testing.T) {
	for first, want := range map[string]nn.Scaling{
		entry("Rescaling", `"scale": 0.00392156862745098, "offset": 0`):            {Deviation: 255},
		entry("Rescaling", `"scale": 2, "offset": -1`):                             {Mean: 0.5, Deviation: 0.5},
		entry("Rescaling", `"scale": -1, "offset": 1`):                             {Invert: true, Deviation: 1},
		entry("Normalization", `"axis": [-1], "mean": 0.25, "variance": [[0.09]]`): {Mean: 0.25, Deviation: 0.3},
	} {
		if got := must(usual().open(sequential(image, first, conv, average))).Architecture().Scaling; got != want {
			t.Errorf("%s: %+v", first, got)
		}
	}
}

func TestNormalizing(t *testing.T) {
	norm := entry("BatchNormalization", `"epsilon": 1`)
	for what, c := range map[string]struct {
		config string
		want   []float32
	}{
		"by channel":         {sequential(input(2), norm), []float32{3, 3}},
		"by pixel":           {sequential(input(1, 2, 1), flat, norm, dense("null")), []float32{12, 19}},
		"by a measured mean": {sequential(input(2), entry("Normalization", `"axis": -1`), dense("null")), []float32{19, 27}},
		"between layers":     {sequential(input(2), norm, entry("Rescaling", `"scale": 2`), dense("null")), []float32{24, 37}},
	} {
		near(t, what, logits(must(usual().open(c.config)), []float32{3, 5}), c.want)
	}
}

func TestDenseOnEachRow(t *testing.T) {
	network := must(usual().open(sequential(input(2, 2), dense("null"))))
	near(t, "two rows", logits(network, []float32{1, 0, 3, 5}), []float32{1, 3, 18, 27})
}

// refused pairs a model with part of its error.
var refused = [][2]string{
	{sequential(image, entry("Lambda", `"name": "mine"`)), `layer "mine" (Lambda): Inkling has no such layer`},
	{functional(keras3, "inputlayer inputlayer", "flatten", image, conv, flat), "(Flatten): the model branches"},
	{functional(keras2, "inputlayer conv2d", "conv2d", image, conv, flat), "the model branches"},
	{entry("MyModel", ""), `"MyModel"`},
	{"{}", "no class_name"},
	{sequential(image, flat), "no layer with weights"},
	{sequential(input(2), dense(`"elu"`)), `"dense" (Dense): its activation is "elu"`},
	{sequential(input(2), dense(`"softmax"`), dense("null")), "follows a softmax"},
	{sequential(input(3), dense("null")), "shapes [[2 2] [2]], but must have [[3 2] [2]]"},
	{sequential(input(5, 2), conv), "shape [5 2]"},
	{sequential(input(1<<20, 1<<20), flat), "the input's shape"},
	{sequential(image, entry("ReLU", `"max_value": 6`)), "its max_value is 6"},
	{sequential(image, entry("Conv2D", `"filters": 2, "strides": [1, 2]`)), "its strides is [1,2]"},
	{sequential(image, entry("Reshape", `"target_shape": [5, -1]`)), "its target_shape"},
	{sequential(image, entry("Rescaling", `"scale": 0`)), "other than 0"},
	{sequential(image, conv, entry("AveragePooling2D", `"padding": "same"`)), "pads a 27×27 image for 2×2 windows"},
	{sequential(image, conv, entry("ZeroPadding2D", "")), `"zeropadding2d" (ZeroPadding2D): Inkling can express it only`},
	{sequential(input(2), entry("Normalization", `"axis": -1`), entry("ReLU", "")), "only just before a Dense"},
	{sequential(image, conv, entry("Softmax", "")), "shape [27 27 2]"},
	{sequential(input(99, 99, 1), conv), "from 1 to 8192 neurons"},
	{sequential(slices.Repeat([]string{entry("ReLU", "")}, nn.MaxLayers+1)...), "from 1 to 64"},
	{sequential(slices.Repeat([]string{flat}, maxLayers+1)...), "more than 256 layers"},
}

func TestRefusesByName(t *testing.T) {
	for _, c := range refused {
		if _, err := usual().open(c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("got %v, want %s", err, c[1])
		}
	}
}

func FuzzConfig(f *testing.F) {
	for _, c := range slices.Concat(spelled, refused) {
		f.Add(c[0])
	}
	all := usual()
	f.Fuzz(func(t *testing.T, config string) {
		network, err := all.open(config)
		checkOutcome(t, network, err)
	})
}
