package accuracy

import (
	"cmp"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/tools/internal/realdata"
	"github.com/inkling-nn/inkling/weights/formats"
)

// checkSavedModel opens a file with no hint, and compares its accuracy on the first so many
// test images with the truth. It may fall a point short where layers or a scaling other than pixel/255 were chosen.
func checkSavedModel(t *testing.T, path string, images int, truth float64) {
	source := must(mnist.Load())
	network, chosen, err := formats.Open(must(os.ReadFile(path)), formats.Options{
		Beside: func(name string) ([]byte, error) { return os.ReadFile(filepath.Join(filepath.Dir(path), name)) },
		Trial:  func() (dataset.Set, error) { return source.Read(dataset.Train, 0, 1000) },
	})
	if err != nil {
		t.Fatal(err)
	}
	a, accuracy := network.Architecture(), 100*must(source.Read(dataset.Test, 0, images)).Accuracy(network)
	t.Logf("%.2f%% (truth %.2f%%) as %v, with mean %.4g and deviation %.4g",
		accuracy, truth, a.Layers, a.Scaling.Mean, cmp.Or(a.Scaling.Deviation, 1))
	const tolerance = 0.1001
	least, most := truth-tolerance, truth+tolerance
	if scale, shift := a.Scaling.Line(); chosen.Layers || chosen.Scaling && (scale != 1 || shift != 0) {
		least, most = truth-1, 100
	}
	if accuracy < least || accuracy > most {
		t.Errorf("the accuracy is not from %.2f%% to %.2f%%", least, most)
	}
}

func TestSavedModels(t *testing.T) {
	needVectors(t)
	folder := filepath.Join(realdata.Folder(t), "saved-models")
	table := strings.TrimSpace(string(must(os.ReadFile(filepath.Join(folder, "truth.tsv")))))
	for _, row := range strings.Split(table, "\n")[1:] {
		cells := strings.Split(row, "\t") // file, format, scaling, accuracy, layers
		t.Run(cells[0], func(t *testing.T) {
			t.Logf("the true scaling is %s", cells[2])
			checkSavedModel(t, filepath.Join(folder, cells[0]), 2000, must(strconv.ParseFloat(cells[3], 64)))
		})
	}
}

func TestAwkwardModels(t *testing.T) {
	needVectors(t)
	for name, truth := range map[string]float64{
		"awkward/div255.onnx":                     95.21,
		"awkward/features-classifier.safetensors": 93.82,
		"awkward/constant-value_float.onnx":       95.21,
		"awkward/constant-value_ints.onnx":        95.21,
		"awkward/dynamic-view-before-conv.onnx":   95.21,
		"awkward/flatten-axis-minus3.onnx":        95.21,
		"awkward/relu-before-logsoftmax.onnx":     93.86,
		"models/zoo-opset7.onnx":                  98.9,
		"models/zoo-opset12-three-outputs.onnx":   98.9,
	} {
		t.Run(name, func(t *testing.T) { checkSavedModel(t, filepath.Join(realdata.Folder(t), name), 10_000, truth) })
	}
}

// These two have no published accuracy, so the truth is what they score when hints leave nothing to work out.
func TestModelsNeedNoHints(t *testing.T) {
	needVectors(t)
	for name, hints := range map[string]map[string]string{
		"nielsen-784-100-10.json": nil,
		"pytorch-no-architecture.safetensors": {
			"layers": "pool 2, conv 10x3 same, relu, pool 2, dense 10", "mean": "0.1307", "deviation": "0.3081",
		},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(realdata.Folder(t), "models", name)
			hinted := must(formats.Decode(must(os.ReadFile(path)), hints))
			checkSavedModel(t, path, 2000, 100*must(must(mnist.Load()).Read(dataset.Test, 0, 2000)).Accuracy(hinted))
		})
	}
}
