package keras

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/hdf5/hdf5test"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// entry returns a layer's JSON. Its name is its class in lower case, unless the settings give one.
func entry(class, settings string) string {
	if settings != "" {
		settings = ", " + settings
	}
	return fmt.Sprintf(`{"class_name": %q, "config": {"name": %q%s}}`, class, strings.ToLower(class), settings)
}

func input(dims ...int) string {
	return entry("InputLayer", `"batch_shape": [null, `+string(must(json.Marshal(dims))[1:]))
}

func sequential(layers ...string) string {
	return entry("Sequential", `"layers": [`+strings.Join(layers, ", ")+`]`)
}

// array is a tensor whose numbers a test can see.
type array struct {
	shape  []int
	values []float32
}

func fixed(values ...float32) array { return array{[]int{len(values)}, values} }

func randomArray(random *rand.Rand, shape ...int) array {
	a := array{shape, make([]float32, product(shape))}
	for i := range a.values {
		a.values[i] = random.Float32() - 0.5
	}
	return a
}

// arrays are a model's weights, by the name of the layer.
type arrays map[string][]array

// open builds a model without a file.
func (all arrays) open(config string) (*nn.Network, error) { return all.openWith(config, store{}) }

func (all arrays) openWith(config string, s store) (*nn.Network, error) {
	var model object
	if err := parse([]byte(config), &model); err != nil {
		return nil, err
	}
	s.tensors = func(l layer) (tensors []tensor, _ error) {
		for _, a := range all[l.name] {
			tensors = append(tensors, tensor{a.shape, func(i int) float32 { return a.values[i] }})
		}
		return tensors, nil
	}
	return decode(model, s)
}

// logits returns what the last dense layer gives, before the loss's activation.
func logits(network *nn.Network, x []float32) []float32 {
	return network.Tail(0, nn.Squared).Predict(x)
}

func near(t *testing.T, what string, got, want []float32) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }) {
		t.Errorf("%s:\n got %v\nwant %v", what, got[:min(len(got), 12)], want[:min(len(want), 12)])
	}
}

// saved is one tensor of the sample model, with its place in each kind of file.
type saved struct {
	group, name string // in a .h5; TensorFlow.js has the name alone
	folder      string // in a .keras
	array
}

// The sample model has a nested one, whose measured tensors come after all its learned ones.
var (
	sampleConfig = sequential(input(2),
		entry("Sequential", `"name": "inner", "layers": [`+
			entry("BatchNormalization", `"name": "norm", "epsilon": 1, "scale": false`)+", "+
			entry("Dense", `"name": "z", "units": 2, "use_bias": false`)+`]`),
		entry("Dense", `"name": "y", "units": 2, "activation": "relu"`),
		entry("Dense", `"name": "x", "units": 2, "use_bias": false, "activation": "softmax_v2"`))
	sampleTensors = []saved{
		{"inner", "norm/beta", "layers/sequential/layers/batch_normalization/vars/0", fixed(1, 0)},
		{"inner", "z/kernel", "layers/sequential/layers/dense/vars/0", array{[]int{2, 2}, []float32{1, 2, 3, 4}}},
		{"inner", "norm/moving_mean", "layers/sequential/layers/batch_normalization/vars/1", fixed(1, 2)},
		{"inner", "norm/moving_variance", "layers/sequential/layers/batch_normalization/vars/2", fixed(3, 0)},
		{"y", "y/kernel", "layers/dense/vars/0", array{[]int{2, 2}, []float32{1, 0, 0, -1}}},
		{"y", "y/bias", "layers/dense/vars/1", fixed(1, 2)},
		{"x", "x/kernel", "layers/dense_1/vars/0", array{[]int{2, 2}, []float32{2, -1, 5, 5}}},
	}
)

// checkSample follows (3, 3) → (2, 1) → (5, 8) → (6, 0) → (12, −6).
func checkSample(t *testing.T, what string, network *nn.Network, err error) {
	t.Helper()
	if err != nil {
		t.Errorf("%s: %v", what, err)
		return
	}
	near(t, what, logits(network, []float32{3, 3}), []float32{12, -6})
}

func sampleHDF5() []byte {
	root := &hdf5test.Object{Attributes: map[string][]string{"model_config": {sampleConfig}}}
	for _, s := range sampleTensors {
		group := root.At("model_weights/" + s.group)
		group.Attributes = map[string][]string{"weight_names": append(group.Attributes["weight_names"], s.name+":0")}
		*group.At(s.name + ":0") = hdf5test.Object{Shape: s.shape, Values: s.values}
	}
	return root.Bytes()
}

// sampleWeights returns the HDF5 inside a .keras. renames are pairs of old and new text for its paths.
func sampleWeights(renames ...string) []byte {
	root := &hdf5test.Object{}
	for _, s := range sampleTensors {
		*root.At(strings.NewReplacer(renames...).Replace(s.folder)) = hdf5test.Object{Shape: s.shape, Values: s.values}
	}
	return root.Bytes()
}

func zipped(folder string, config, tensors []byte) []byte {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	must(must(w.CreateHeader(&zip.FileHeader{Name: folder + configFile})).Write(config))
	must(must(w.CreateHeader(&zip.FileHeader{Name: folder + weightsFile})).Write(tensors))
	must(0, w.Close())
	return file.Bytes()
}

// sampleTFJS returns model.json, and the weights that it expects in the files a and b.
// The tensors are in reverse, since TensorFlow.js finds them by name.
func sampleTFJS(quantization string, encode func(x float32) any) (model, data []byte) {
	var entries []string
	for _, s := range slices.Backward(sampleTensors) {
		entries = append(entries, fmt.Sprintf(`{"name": "model/%s", "shape": %s, "dtype": "float32", "quantization": %s}`,
			s.name, must(json.Marshal(s.shape)), quantization))
		for _, x := range s.values {
			data = must(binary.Append(data, binary.LittleEndian, encode(x)))
		}
	}
	const format = `{"modelTopology": {"model_config": %s}, "weightsManifest": [{"paths": ["a", "b"], "weights": [%s]}]}`
	return fmt.Appendf(nil, format, sampleConfig, strings.Join(entries, ", ")), data
}

func unquantized(x float32) any { return x }

// shards divides data between two files, in the middle of a number.
func shards(data []byte) weights.Beside {
	return func(name string) ([]byte, error) {
		cut := min(len(data), 7)
		if shard, ok := (map[string][]byte{"a": data[:cut], "b": data[cut:]})[name]; ok {
			return shard, nil
		}
		return nil, fault.New("missing", "there is no such file")
	}
}
