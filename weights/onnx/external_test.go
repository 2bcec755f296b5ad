package onnx

import (
	"errors"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

// externalTensor adds a tensor whose numbers are in the place that these keys and values give.
func (w *writer) externalTensor(dims []int, place ...string) string {
	name := w.name("external")
	m := (&tensor{dims: dims}).encode(name).number(tensorLocation, 1)
	for pair := range slices.Chunk(place, 2) {
		m = m.inner(tensorExternal, message{}.text(entryKey, pair[0]).text(entryValue, pair[1]))
	}
	w.graph = w.graph.inner(graphInitializer, m)
	return name
}

// withExternalBias has 16 weights at the start of m.data, and its bias in the given place.
func withExternalBias(place ...string) []byte {
	return graph(func(w *writer) {
		w.node("Flatten", nil)
		weights := w.externalTensor([]int{16, 1}, "location", "m.data", "length", "64")
		w.node("Gemm", []string{weights, w.externalTensor([]int{1}, place...)})
	})
}

// besideData has one file, m.data, of the numbers from 0 to 16.
func besideData(name string) (data []byte, err error) {
	if name != "m.data" {
		return nil, fs.ErrNotExist
	}
	for i := range 17 {
		data = little.AppendUint32(data, math.Float32bits(float32(i)))
	}
	return data, nil
}

func TestExternalDataIsReadOnce(t *testing.T) {
	reads := 0
	network, err := DecodeBeside(withExternalBias("location", "./m.data", "offset", "64"), func(name string) ([]byte, error) {
		reads++
		return besideData(name)
	})
	if err != nil {
		t.Fatal(err)
	}
	if got := network.Predict(slices.Repeat([]float32{1}, 16)); got[0] != 16*17/2 || reads != 1 {
		t.Errorf("got %v after %d reads, want the sum of the file's numbers after one", got, reads)
	}
}

func TestBadExternalData(t *testing.T) {
	open := func(place ...string) (*nn.Network, error) {
		return DecodeBeside(withExternalBias(place...), besideData)
	}
	runs := [][2]string{{"68", "4"}, {"-4", "4"}, {"0", "-4"}, {"x", "4"}, {"9223372036854775807", "4"}, {"99", ""}}
	for _, run := range runs {
		_, err := open("location", "m.data", "offset", run[0], "length", run[1])
		if err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("the offset and length %v give %v", run, err)
		}
	}
	if _, err := open("location", "other.data"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
	_, err := DecodeLimited(withExternalBias())
	if err == nil || !strings.Contains(err.Error(), `"m.data", which must come with`) {
		t.Errorf("a model on its own gives %v", err)
	}
}
