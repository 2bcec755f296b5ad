package weights

import (
	"bytes"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sample is the network in testdata/version1.safetensors.
func sample() *nn.Network {
	n := must(nn.New(nn.Architecture{
		Input:   nn.Shape{Channels: 1, Height: 6, Width: 5},
		Layers:  must(nn.ParseLayers("conv 3x3 same, batchnorm, relu, pool 2, dropout 0.25, dense 4, tanh, dense 3, sigmoid, dense 2")),
		Loss:    nn.BinaryCrossEntropy,
		Scaling: nn.Scaling{Invert: true, Mean: 0.1307, Deviation: 0.3081},
	}))
	for k, p := range n.Params() {
		values := p.Values()
		for i := range values {
			if values[i] = float32((7*i+3*k)%11-4) / 8; p.Role == nn.Variance {
				values[i] += 1
			}
		}
		p.SetValues(values)
	}
	return n
}

// TestVersion1 holds the format still. The file must open in every later release.
func TestVersion1(t *testing.T) {
	n, want := must(Decode(must(os.ReadFile("testdata/version1.safetensors")))), sample()
	pixels := []byte("thirty bytes for the 6x5 input")
	if !slices.Equal(n.PredictPixels(pixels), want.PredictPixels(pixels)) || !bytes.Equal(Encode(n), Encode(want)) {
		t.Error("the file no longer gives the network that was saved in it")
	}
}

// named is the sample with classes and a framing.
func named() *nn.Network {
	a := sample().Architecture()
	a.Classes, a.Framing = []string{`say "hi", \n`, "<猫>"}, "box"
	return must(nn.New(a))
}

func TestOnlyClassesAndFramingNeedVersion2(t *testing.T) {
	for version, n := range map[string]*nn.Network{"1": sample(), "2": named()} {
		got, want := must(Decode(Encode(n))).Architecture(), n.Architecture()
		if !slices.Equal(got.Classes, want.Classes) || got.Framing != want.Framing {
			t.Errorf("%q framed as %q came back as %q and %q", want.Classes, want.Framing, got.Classes, got.Framing)
		}
		if got := must(parseTensorFile(Encode(n))).metadata["inkling"]; got != version {
			t.Errorf("the file has version %s, want %s", got, version)
		}
	}
}

func TestTensorsHavePyTorchNames(t *testing.T) {
	f := must(parseTensorFile(Encode(sample())))
	for name, want := range map[string][]int{"0.weight": {3, 1, 3, 3}, "1.running_var": {3}, "6.weight": {4, 18}, "10.bias": {2}} {
		if got := f.entries[name].Shape; !slices.Equal(got, want) {
			t.Errorf("%s has shape %v, want %v", name, got, want)
		}
	}
}

func TestHalfPrecision(t *testing.T) {
	for bits, value := range map[uint16]float32{0x3c00: 1, 0xc000: -2, 0x7bff: 65504, 0x0001: 0x1p-24, 0x3555: 0.33325195} {
		f := tensorFile{entries: map[string]entry{}}
		f.add("x", []int{1}, []float32{value * 0.9999}, true)
		if back := must(f.numbers(f.entries["x"], 1)); little.Uint16(f.data) != bits || back[0] != value {
			t.Errorf("%g is saved as %#x, and comes back as %g", value, little.Uint16(f.data), back)
		}
	}
	if !bytes.Equal(Encode(must(Decode(EncodeHalf(sample())))), Encode(sample())) {
		t.Error("eighths did not survive 16 bits")
	}
}

func damaged() map[string][]byte {
	good := Encode(sample())
	edit := func(old, replacement string) []byte { return bytes.Replace(good, []byte(old), []byte(replacement), 1) }
	saying := func(key, value string) []byte {
		f := must(parseTensorFile(Encode(named())))
		f.metadata[key] = value
		return f.bytes()
	}
	return map[string][]byte{
		`framing "round"`:              saying("framing", "round"),
		"classes are damaged":          saying("classes", "a,b"),
		"there are 3 classes":          saying("classes", `["a","b","c"]`),
		`have the name "a"`:            saying("classes", `["a","a"]`),
		"not a safetensors file":       {},
		"web page":                     []byte("\n<!DOCTYPE html><title>404</title>"),
		"claims a header of":           slices.Concat(little.AppendUint64(nil, 1<<40), good[8:]),
		"10.bias: the file is cut":     good[:len(good)-1],
		"header is damaged":            edit(`"shape":[3]`, `"shape":{3}`),
		"format version 3":             edit(`"inkling":"1"`, `"inkling":"3"`),
		"does not say what its layers": edit(`"inkling"`, `"someone"`),
		"layers need [5 18]":           edit("dense 4", "dense 5"),
		"layers need 880000047":        edit("dropout 0.25, dense 4", "dense 40000000"+"       "),
		"6.bias: it is not in":         edit(`"6.bias"`, `"6.bear"`),
		`its type is "I32"`:            edit("F32", "I32"),
		"mean or deviation":            edit("0.1307", "0,1307"),
		"10.bias: it holds NaN":        little.AppendUint32(slices.Clone(good[:len(good)-4]), math.Float32bits(float32(math.NaN()))),
	}
}

func TestDamageIsNamed(t *testing.T) {
	for want, file := range damaged() {
		if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(Encode(sample()))
	for _, file := range damaged() {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if n, err := Decode(file); err == nil && !bytes.Equal(Encode(must(Decode(Encode(n)))), Encode(n)) {
			t.Error("a model that opened does not survive saving")
		}
	})
}

func TestShippedModelsOpen(t *testing.T) {
	for _, name := range Names {
		if outputs := must(Load(name)).Plan().Outputs(); outputs != 10 {
			t.Errorf("%s has %d outputs", name, outputs)
		}
	}
}
