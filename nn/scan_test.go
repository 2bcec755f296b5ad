package nn_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

func TestScanShowsWhatATraceHas(t *testing.T) {
	const count, side = 300, 10
	layers, _ := nn.ParseLayers("conv 3x3, relu, pool 2, conv 4x2, relu, pool 2, dense 5, tanh, dense 3")
	input := nn.Shape{Channels: 1, Height: side, Width: side}
	network, err := nn.New(nn.Architecture{Input: input, Layers: layers, Loss: nn.CrossEntropy})
	if err != nil {
		t.Fatal(err)
	}
	random := rand.NewChaCha8([32]byte{1})
	for _, p := range network.Params() {
		values := p.Values()
		for i := range values {
			values[i] = rand.New(random).Float32() - 0.5
		}
		p.SetValues(values)
	}
	pixels := make([]byte, count*side*side)
	_, _ = random.Read(pixels)
	for layer := range len(layers) + 1 {
		for _, outputs := range []bool{false, true} {
			var got, want []float32
			seen := 0
			network.Scan(pixels, layer, outputs, func(b nn.Batch) {
				if b.First != seen {
					t.Fatalf("a batch begins at %d, after %d images", b.First, seen)
				}
				got = append(append(got, b.Values...), b.Outputs...)
				var last []float32
				for end := len(want) + len(b.Values); len(want) < end; seen++ {
					trace := network.Trace(pixels[seen*side*side:][:side*side])
					want, last = append(want, trace.Values[layer]...), append(last, trace.Outputs...)
				}
				if outputs {
					want = append(want, last...)
				}
			})
			if seen != count || len(got) != len(want) {
				t.Fatalf("layer %d: %d images gave %d numbers, want %d", layer, seen, len(got), len(want))
			}
			for i := range got {
				if math.Abs(float64(got[i]-want[i])) > 1e-4 {
					t.Fatalf("layer %d: number %d is %v, want %v", layer, i, got[i], want[i])
				}
			}
		}
	}
}
