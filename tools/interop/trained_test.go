//go:build interop

package interop

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/weights/formats"
)

// savedFiles lists what train.py saves, and whether each file says what its layers are.
func savedFiles() map[string]bool {
	hasLayers := map[string]bool{"sklearn.onnx": true, "pipeline.onnx": true}
	for _, name := range []string{"official", "lenet", "strided", "leaky", "gelu"} {
		hasLayers[name+".pt"], hasLayers[name+".module.pt"], hasLayers[name+".onnx"] = false, name != "official", true
	}
	for _, name := range []string{"convnet", "normalized"} {
		hasLayers[name+".keras"], hasLayers[name+".h5"], hasLayers[name+".onnx"] = true, true, true
	}
	return hasLayers
}

func TestTrainedModelsOpenWithNoHints(t *testing.T) {
	folder, images := t.TempDir(), must(mnist.Load())
	train, test := images[dataset.Train].Slice(0, 6000), images[dataset.Test].Slice(0, 2000)
	labels := make([]byte, train.Len())
	for i, label := range train.Labels {
		labels[i] = byte(label)
	}
	inputs := map[string][]byte{"train-pixels": train.Pixels, "train-labels": labels, "test-pixels": test.Pixels}
	for name, content := range inputs {
		must(0, os.WriteFile(filepath.Join(folder, name), content, 0o644))
	}
	python(t, "train.py", folder)

	options := formats.Options{
		Beside: func(name string) ([]byte, error) { return os.ReadFile(filepath.Join(folder, name)) },
		Trial:  func() (dataset.Set, error) { return images[dataset.Train].Slice(0, dataset.ShardSize), nil },
	}
	hasLayers := savedFiles()
	for _, file := range slices.Sorted(maps.Keys(hasLayers)) {
		t.Run(file, func(t *testing.T) {
			network, chosen, err := formats.Open(must(options.Beside(file)), options)
			if err != nil {
				t.Fatal(err)
			}
			name, _, _ := strings.Cut(file, ".")
			ours := network.PredictPixels(test.Pixels)
			theirs, worst := compare(ours, filepath.Join(folder, name+".outputs"))
			right, theirRight, a := test.Matches(ours), test.Matches(theirs), network.Architecture()
			t.Logf("%s, %+v, worked out %+v", a.Layers, a.Scaling, chosen)
			t.Logf("%d right, and %d for them; differs by %.1e at most", right, theirRight, worst)
			switch {
			case theirRight < test.Len()*8/10:
				t.Error("the model has learned too little to tell anything by")
			case hasLayers[file] && !(worst <= tolerance):
				t.Errorf("the outputs differ by more than %g", tolerance)
			case right < theirRight-test.Len()/100:
				t.Error("the accuracy is more than 1 point under theirs")
			}
		})
	}
}
