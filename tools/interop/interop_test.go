//go:build interop

// Package interop checks model files against PyTorch, Keras, scikit-learn and ONNX Runtime. `make interop` runs it.
package interop

import (
	"cmp"
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/tools/internal/realdata"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/formats"
	"github.com/inkling-nn/inkling/weights/onnx"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func python(t *testing.T, args ...string) {
	t.Helper()
	if out, err := exec.Command(cmp.Or(os.Getenv("PYTHON"), "python3"), args...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

// tolerance is how far an output may be from another program's.
const tolerance = 1e-4

// compare reads another program's outputs, and finds their greatest difference from ours.
func compare(ours []float32, path string) (theirs []float32, worst float64) {
	theirs = make([]float32, len(ours))
	must(binary.Decode(must(os.ReadFile(path)), binary.LittleEndian, theirs))
	for i := range ours {
		worst = max(worst, math.Abs(float64(ours[i]-theirs[i])))
	}
	return theirs, worst
}

func trained(options map[string]string) *nn.Network {
	options["samples"], options["epochs"], options["evaluate"] = "2000", "1", "end"
	recipe := must(preset.Parse(options))
	recipe.Scaling.Mean, recipe.Scaling.Deviation = 0.2, 0.5
	network := must(experiment.NewNetwork(recipe))
	must(experiment.Run(network, recipe, must(dataset.ReadSplit(must(mnist.Load()), recipe.Samples, false)), experiment.Observer{}))
	return network
}

// regression returns a network with random weights, which only a Go program can use.
func regression(input nn.Shape, layers string) *nn.Network {
	network := must(nn.New(nn.Architecture{Input: input, Layers: must(nn.ParseLayers(layers)), Loss: nn.Squared}))
	must(0, network.Randomize(nn.Scaled, 1))
	return network
}

// awkwardNames would break or run as Python if they were not quoted rightly. check.py has the same list.
var awkwardNames = []string{`"]; 1/0 #`, `back\`, `it's \n {x} %s`, "川🙂", "a\u2028\u00a0\U000e0001b"}

// named returns a network with random weights, and classes of its own.
func named() *nn.Network {
	network := must(nn.New(nn.Architecture{Input: digit.Shape, Layers: must(nn.ParseLayers("dense 5")),
		Loss: nn.CrossEntropy, Classes: awkwardNames, Framing: ink.BoxFraming}))
	must(0, network.Randomize(nn.Scaled, 1))
	return network
}

// open reads another program's file as a user would.
func open(path string) (*nn.Network, error) {
	file, name := must(os.ReadFile(path)), filepath.Base(path)
	if strings.Contains(name, "regression") {
		return onnx.Decode(file)
	}
	return formats.Decode(file, hints[name])
}

var hints = map[string]map[string]string{
	"theirs-strided.safetensors": {"layers": "conv 4x4 same stride 2, gelu, avgpool 3 stride 1, pool 3 stride 2, " +
		"conv 6x3 same stride 2, leaky-relu 0.2, dense 12, gelu, dense 10"},
	"theirs-sequential.safetensors":       {"layers": "conv 3x5, batchnorm, relu, dense 10"},
	"pytorch-no-architecture.safetensors": {"layers": "pool 2, conv 10x3 same, relu, pool 2, dense 10", "mean": "0.1307", "deviation": "0.3081"},
}

func TestOtherToolsAgree(t *testing.T) {
	folder, test := t.TempDir(), must(mnist.Load())[dataset.Test]
	write := func(name string, content []byte) { must(0, os.WriteFile(filepath.Join(folder, name), content, 0o644)) }
	write("pixels", test.Pixels)
	ours := map[string]*nn.Network{
		"ours-reader": must(weights.Load(weights.Reader)), "ours-classic": must(weights.Load(weights.Classic)),
		"ours-every-kind": trained(map[string]string{"layers": "conv 4x4 same, batchnorm, relu, pool 3, conv 5x3, tanh, dropout 0.2, dense 16, batchnorm, sigmoid, dense 10"}),
		"ours-four-bits":  trained(map[string]string{"preset": "four-bits", "invert": "true", "loss": "binary-cross-entropy", "rate": "0.02"}),
		"ours-strided": trained(map[string]string{"layers": "conv 4x4 same stride 3, gelu, avgpool 2 stride 1, " +
			"conv 6x3 same stride 2, leaky-relu 0.2, pool 2 stride 1, conv 8x2 stride 2, avgpool 2, dense 16, leaky-relu, dense 10"}),
		"ours-named":  named(),
		"ours-vector": regression(nn.Vector(7), "batchnorm, dense 5, gelu, dense 2"),
		"ours-colour": regression(nn.Shape{Channels: 4, Height: 7, Width: 14}, "conv 3x2 same stride 2, gelu, dense 3"),
	}
	for name, network := range ours {
		write(name+".safetensors", weights.Encode(network))
		write(name+".onnx", must(onnx.Encode(network)))
		write(name+".py", []byte(must(weights.PyTorch(network.Architecture(), filepath.Join(folder, name+".safetensors")))))
	}
	args, want := []string{"check.py", folder}, 2*len(ours)+6*6+2 // six networks in six styles, and two state dicts
	t.Run("files from elsewhere", func(t *testing.T) { args, want = append(args, filepath.Join(realdata.Folder(t), "models")), want+4 })
	python(t, args...)

	results := must(filepath.Glob(filepath.Join(folder, "*.outputs")))
	if len(results) != want {
		t.Errorf("there are %d results, want %d", len(results), want)
	}
	for _, path := range results {
		name := strings.TrimSuffix(filepath.Base(path), ".outputs")
		network := ours[strings.TrimSuffix(name, filepath.Ext(name))]
		if network == nil {
			home := map[bool]string{true: folder, false: args[len(args)-1]}[strings.HasPrefix(name, "theirs-")]
			var err error
			if network, err = open(filepath.Join(home, name)); err != nil {
				t.Errorf("%s: %v", name, err)
				continue
			}
		}
		got := network.PredictPixels(test.Pixels)
		theirs, worst := compare(got, path)
		t.Logf("%s: differs by %.1e at most", name, worst)
		if a := network.Architecture(); a.Loss != nn.Squared && a.Classes == nil {
			t.Logf("    %d right, and %d for them", test.Matches(got), test.Matches(theirs))
		}
		if !(worst <= tolerance) {
			t.Errorf("%s differs by %g", name, worst)
		}
	}
}
