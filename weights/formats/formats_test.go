package formats

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/nielsen"
	"github.com/inkling-nn/inkling/weights/onnx"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// network has a different positive or negative number everywhere, batchnorm's statistics included.
func network(layers string, loss nn.Loss, scaling nn.Scaling) *nn.Network {
	return filled(nn.Architecture{Input: digit.Shape, Layers: must(nn.ParseLayers(layers)), Loss: loss, Scaling: scaling})
}

func filled(a nn.Architecture) *nn.Network {
	n := must(nn.New(a))
	random := rand.New(rand.NewPCG(1, 1))
	for _, p := range n.Params() {
		values := p.Values()
		for i := range values {
			values[i] += 0.2 * (random.Float32() - 0.5)
		}
		p.SetValues(values)
	}
	return n
}

func checkSame(t *testing.T, got, want *nn.Network) {
	t.Helper()
	pixels := make([]byte, 3*want.Architecture().Input.Size())
	must(rand.NewChaCha8([32]byte{}).Read(pixels))
	a, b := got.Architecture(), want.Architecture()
	near := func(x, y float32) bool { return math.Abs(float64(x-y)) < 1e-5 }
	if !slices.Equal(a.Layers, b.Layers) || a.Loss != b.Loss || a.Input != b.Input ||
		!slices.EqualFunc(got.PredictPixels(pixels), want.PredictPixels(pixels), near) {
		t.Errorf("%v with %s came back as %v with %s, or gives other outputs", b.Layers, b.Loss, a.Layers, a.Loss)
	}
}

const everyKind = "conv 3x4 same, batchnorm, relu, pool 2, conv 2x4 same stride 2, gelu, avgpool 3 stride 1, " +
	"leaky-relu 0.2, conv 2x3, tanh, dropout 0.25, dense 6, batchnorm, sigmoid, dense 10"

var usual = nn.Scaling{Mean: 0.1307, Deviation: 0.3081}

func TestRoundTrips(t *testing.T) {
	for _, d := range nn.Kinds() {
		if !strings.Contains(", "+everyKind, ", "+string(d.Kind)) {
			t.Errorf("everyKind has no %s", d.Kind)
		}
	}
	for _, c := range []struct {
		layers  string
		loss    nn.Loss
		scaling nn.Scaling
		refusal string // of Nielsen's format
	}{
		{everyKind, nn.CrossEntropy, usual, "layer 1 (conv 3x4 same)"},
		{"dense 5, relu, dense 10", nn.Quadratic, nn.Scaling{Invert: true, Deviation: 1}, "layer 2 (relu)"},
		{"gelu, pool 3 stride 2, conv 2x2 same stride 3, leaky-relu, dense 10", nn.Quadratic, usual, "layer 1 (gelu)"},
		{"conv 2x3 same stride 9223372036854775807, dense 10", nn.Quadratic, nn.Scaling{}, "layer 1 (conv"},
		{"dense 5, dense 10", nn.Quadratic, nn.Scaling{}, "layer 2 (dense 10)"},
		{"dense 5, sigmoid, dense 10", nn.CrossEntropy, nn.Scaling{}, "layer 3 (dense 10) ends in a softmax"},
		{"dense 5, sigmoid, dense 3, sigmoid, dense 4", nn.BinaryCrossEntropy, nn.Scaling{Invert: true, Mean: 0.5, Deviation: 2}, ""},
		{"dense 10", nn.Quadratic, nn.Scaling{}, ""},
	} {
		original := network(c.layers, c.loss, c.scaling)
		for _, format := range All {
			file, err := format.Encode(original)
			if format.Name == "nielsen" && c.refusal != "" {
				if err == nil || !strings.Contains(err.Error(), c.refusal) {
					t.Errorf("got %v, want %q", err, c.refusal)
				}
				continue
			}
			back := must(Decode(must(file, err), nil))
			checkSame(t, back, original)
			if s := back.Architecture().Scaling; format.Name != "nielsen" && c.scaling != (nn.Scaling{}) && s != c.scaling {
				t.Errorf("%s turned the scaling %v into %v", format.Name, c.scaling, s)
			}
		}
	}
}

func TestClassesAndFramingSurviveEveryFormat(t *testing.T) {
	a := network("dense 4", nn.Quadratic, nn.Scaling{}).Architecture()
	a.Classes, a.Framing = []string{`"`, `a\, b`, "</script>", "川"}, ink.BoxFraming
	for _, format := range All {
		file := must(format.Encode(filled(a)))
		back := must(Decode(file, nil))
		checkSame(t, back, filled(a))
		if got := back.Architecture(); !slices.Equal(got.Classes, a.Classes) || got.Framing != a.Framing {
			t.Errorf("%s gave back %q, framed as %q", format.Name, got.Classes, got.Framing)
		}
		_, err := Decode(bytes.Replace(file, []byte("box"), []byte("fox"), 1), nil)
		if err == nil || !strings.Contains(err.Error(), `framing "fox"`) {
			t.Errorf("%s: got %v for an unknown framing", format.Name, err)
		}
	}
}

func TestOutputsAreNumberedOrNamed(t *testing.T) {
	for _, c := range []struct {
		layers      string
		loss        nn.Loss
		names, want string
	}{
		{"dense 3", nn.CrossEntropy, "", "0, 1, 2"},
		{"dense 4", nn.CrossEntropy, "", "0, 1, 2, 3"},
		{"dense 4", nn.Quadratic, "", class.Digits.String()},
		{"dense 4", nn.Quadratic, "0,1,2,3", "0, 1, 2, 3"},
		{"dense 2", nn.CrossEntropy, "cat, dog", "cat, dog"},
		{"dense 3", nn.CrossEntropy, "a,b", "classes: the last layer has 3 neurons, but there are 2 classes (a, b)"},
		{"dense 1001", nn.CrossEntropy, "", "there are 1001 classes, but there must be from 2 to 1000"},
	} {
		for _, format := range All[:2] {
			n, err := Decode(must(format.Encode(network(c.layers, c.loss, usual))), map[string]string{"classes": c.names})
			got := fmt.Sprint(err)
			if err == nil {
				got = class.Of(must(Decode(weights.Encode(n), nil))).String()
			}
			if got != c.want {
				t.Errorf("%s with %s as %s: got %q, want %q", c.layers, c.loss, format.Name, got, c.want)
			}
		}
	}
}

// A Go program may save and open what the page, the API and the command line refuse.
func TestModelsOfGoPrograms(t *testing.T) {
	decoders := []func([]byte) (*nn.Network, error){weights.Decode, onnx.Decode}
	for _, c := range []struct {
		input   nn.Shape
		layers  string
		loss    nn.Loss
		refusal string
	}{
		{digit.Shape, "dense 10", nn.Squared, "is for regression"},
		{nn.Vector(1), "batchnorm, dense 4, gelu, dense 1", nn.Squared, "is for regression"},
		{nn.Vector(3), "conv 2x1, dense 2", nn.Squared, "is for regression"},
		{nn.Vector(784), "dense 10", nn.CrossEntropy, "input is 784"},
		{nn.Shape{Channels: 4, Height: 14, Width: 14}, "dense 10", nn.Quadratic, "input is 4×14×14"},
		{nn.Shape{Channels: 3, Height: 9, Width: 6}, "conv 2x3 same stride 2, dense 10", nn.Quadratic, "input is 3×9×6"},
		{nn.Vector(2), "dense 9000, dense 2", nn.Squared, "from 1 to 8192 neurons"},
		{nn.Vector(2100), "dense 2000", nn.Squared, "4000000"},
		{nn.Vector(2), strings.Repeat("tanh,", 70) + "dense 2", nn.Squared, "layers"},
		{nn.Shape{Channels: 1, Height: 800, Width: 800}, "avgpool 200, dense 2", nn.Squared, "from 1 to 500000 values"},
	} {
		original := filled(nn.Architecture{Input: c.input, Layers: must(nn.ParseLayers(c.layers)), Loss: c.loss})
		for i, decode := range decoders {
			file := must(All[i].Encode(original))
			checkSame(t, must(decode(file)), original)
			if _, err := Decode(file, nil); err == nil || !strings.Contains(err.Error(), c.refusal) {
				t.Errorf("%.40s as %s: got %v, want %q", c.layers, All[i].Name, err, c.refusal)
			}
		}
	}
	_, err := nielsen.Encode(network("dense 10", nn.Squared, nn.Scaling{}))
	if err == nil || !strings.Contains(err.Error(), "squared loss") {
		t.Errorf("got %v for a regression in Nielsen's format", err)
	}
}

// allocated returns how many bytes a call allocates.
func allocated(call func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	call()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestSmallFilesThatClaimMuchAllocateLittle(t *testing.T) {
	vector := filled(nn.Architecture{Input: nn.Vector(200), Layers: must(nn.ParseLayers("dense 1")), Loss: nn.Quadratic})
	pooled := network("conv 1x1, pool 1, avgpool 28, dense 1", nn.Quadratic, nn.Scaling{})
	for name, c := range map[string]struct {
		decode func([]byte) (*nn.Network, error)
		file   []byte
	}{
		"many inputs":  {weights.Decode, withHeader(vector, "200x1x1", "200x999x999")},
		"a vast image": {weights.Decode, withHeader(pooled, "1x28x28", "1x8000x8000", "avgpool 28", "avgpool 8000")},
		"many neurons": {nielsen.Decode, []byte(`{"sizes":[9000,9000],"weights":[[[1]]],"biases":[[[0]]]}`)},
	} {
		if used := allocated(func() { _, _ = c.decode(c.file) }); used > 1<<20 {
			t.Errorf("%s: a file of %d bytes allocated %d", name, len(c.file), used)
		}
	}
}

// bare returns a file as another program would save it, with other names and no metadata.
func bare(n *nn.Network, names ...string) []byte {
	return withHeader(n, append(names, `"inkling"`, `"other"`)...)
}

// withHeader returns a model file with pairs of old and new text replaced in its header.
func withHeader(n *nn.Network, pairs ...string) []byte {
	file := weights.Encode(n)
	end := 8 + binary.LittleEndian.Uint64(file)
	header := strings.NewReplacer(pairs...).Replace(string(file[8:end]))
	return slices.Concat(binary.LittleEndian.AppendUint64(nil, uint64(len(header))), []byte(header), file[end:])
}

func TestAStateDictTakesItsLayersAndScaling(t *testing.T) {
	const layers = "conv 2x3, batchnorm, gelu, dense 10, leaky-relu, dense 10, tanh, dense 10"
	original := network(layers, nn.CrossEntropy, usual)
	file := bare(original, `"0.`, `"stem.`, `"1.`, `"bn.`, `"4.`, `"neck.`, `"6.`, `"fc2.`, `"8.`, `"fc10.`)
	checkSame(t, must(Decode(file, map[string]string{"layers": layers, "mean": "0.1307", "deviation": " 0.3081"})), original)
	for want, hints := range map[string]map[string]string{
		"its weights are stem.weight [2 1 3 3], bn.weight [2], ne": nil,
		"layer 1 (dense 10) needs a weight of shape [10 784]":      {"layers": "dense 10"},
		"leave some of the file's weights unused: fc2.weight [10 ": {"layers": "conv 2x3, batchnorm, dense 10"},
		"deviation: 0 is not between":                              {"layers": layers, "deviation": "0"},
		`mean: "0,5,1" is not a number`:                            {"layers": layers, "mean": "0,5,1"},
		`framing: "round" is not mass`:                             {"layers": layers, "framing": "round"},
		"std: there is no such option":                             {"layers": layers, "std": "1"},
	} {
		if _, err := Decode(file, hints); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func damaged() map[string][]byte {
	small := network("pool 7, dense 10", nn.Quadratic, nn.Scaling{})
	graph, text := must(All[1].Encode(small)), must(All[2].Encode(network("dense 4", nn.Quadratic, nn.Scaling{})))
	edit := func(file []byte, old, replacement string) []byte {
		return bytes.Replace(file, []byte(old), []byte(replacement), 1)
	}
	first := binary.LittleEndian.AppendUint32(nil, math.Float32bits(small.Params()[0].Values()[0]))
	return map[string][]byte{
		"the file is empty":           nil,
		"web page":                    []byte("\ufeff\n<!DOCTYPE html><title>404</title>"),
		"Git LFS":                     []byte("version https://git-lfs.github.com/spec/v1\n"),
		"zip archive is cut short":    []byte("PK\x03\x04archive/data.pkl"),
		"gzip":                        []byte("\x1f\x8b\x08"),
		"not a safetensors, ONNX":     []byte("Not Found"),
		"format version 3":            edit(weights.Encode(small), `"inkling":"1"`, `"inkling":"3"`),
		"claims a header of":          []byte("\x00\x00\x00\x00\x01\x00\x00\x00{}"),
		"ONNX file is cut short":      graph[:len(graph)/2],
		"cut short or damaged":        []byte("\x08\x07\x3a\xff\xff\xff\xff\x0f"), // a graph of 4 GB
		`Softmin (making "MaxPool_1"`: edit(graph, "\x22\x07MaxPool", "\x22\x07Softmin"),
		"2.weight: it holds NaN":      edit(graph, string(first), "\x00\x00\xc0\x7f"),
		"JSON is cut short":           text[:len(text)/2],
		"it holds NaN":                edit(text, "[[[", "[[[NaN,"),
		"matrices of finite":          edit(text, "[[[", "[[[null,"),
		"needs a matrix of 4×784":     edit(text, "[[[", "[[[1,"),
		"more numbers than":           edit(text, "[[[", "[[["+strings.Repeat("1,", 1e4)),
		"from 1 to 8192 neurons":      edit(text, "[784,4]", "[784,2000000000]"),
		"the limit is 4000000":        edit(text, "[784,4]", "[784,8000,4]"),
		"has sizes, weights":          []byte(`{"error": "not found"}`),
		`the cost is "Hinge`:          edit(text, "Quadratic", "Hinge"),
		"input is 2, but a digit is":  []byte(`{"sizes":[2,1],"weights":[[[1,2]]],"biases":[[[0]]]}`),
	}
}

func TestDamageIsNamedAndAllocatesLittle(t *testing.T) {
	for want, file := range damaged() {
		var err error
		used := allocated(func() { _, err = Decode(file, nil) })
		if err == nil || !strings.Contains(err.Error(), want) || used > 2<<20 {
			t.Errorf("got %v after %d bytes, want %q", err, used, want)
		}
	}
}

// FuzzDecode covers every format, and state dicts. What opens must predict, and save again.
func FuzzDecode(f *testing.F) {
	tiny := network("pool 4, conv 2x2 same, batchnorm, gelu, avgpool 3 stride 2, dropout 0.5, dense 4", nn.Quadratic, usual)
	f.Add(must(All[1].Encode(tiny)))
	f.Add(bare(tiny))
	for _, file := range damaged() {
		f.Add(file[:min(len(file), 2000)])
	}
	f.Fuzz(func(_ *testing.T, file []byte) {
		if n, err := Decode(file, map[string]string{"layers": tiny.Architecture().Layers.String()}); err == nil {
			n.PredictPixels(make([]byte, digit.Pixels))
			must(Decode(weights.Encode(n), nil))
		}
	})
}
