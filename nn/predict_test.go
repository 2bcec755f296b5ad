package nn_test

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

func TestGoroutinesCanShareANetwork(t *testing.T) {
	for _, layers := range []string{"dense 30, sigmoid, dense 10", everyKind} {
		n := network(t, image, layers, nn.CrossEntropy)
		answers := func(seed int) []float32 {
			random, count := rand.New(rand.NewPCG(uint64(seed), 1)), 1+3*seed
			pixels := make([]byte, count*image.Size())
			for i := range pixels {
				pixels[i] = byte(random.IntN(2) * random.IntN(256))
			}
			assessed, _ := n.Assess(pixels, make([]float32, count*10))
			trace := n.Trace(pixels[:image.Size()])
			return slices.Concat(
				n.PredictPixels(pixels), n.Predict(n.Features(pixels, 0)), n.Features(pixels, 2), assessed,
				trace.Outputs, trace.Backward(trace.Outputs)[0], allValues(n.Folded()), allValues(n.Clone()),
			)
		}
		var want [8][]float32
		for seed := range want {
			want[seed] = answers(seed)
		}
		var all sync.WaitGroup
		for seed := range want {
			all.Go(func() {
				for range 5 {
					if !slices.Equal(answers(seed), want[seed]) {
						t.Errorf("%s: goroutine %d got other answers than it does alone", layers, seed)
					}
				}
			})
		}
		all.Wait()
	}
}

func TestAPredictionReusesItsMemory(t *testing.T) {
	n, pixels := network(t, image, everyKind, nn.CrossEntropy), make([]byte, image.Size())
	if allocations := testing.AllocsPerRun(10, func() { n.PredictPixels(pixels) }); allocations > 5 {
		t.Errorf("%g allocations for one image", allocations)
	}
}
