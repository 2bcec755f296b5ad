package embedding

import (
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

const (
	longestKept = 256 // an example of so many numbers is its own sketch

	// buckets is a prime, so that each of a convolution's channels falls into all of them.
	buckets = 251
)

// Sketch is a count sketch, which is a sparse random projection. It gives each number of a long
// example a fixed random sign, and adds it to one of a few buckets. Distances stay nearly the same.
type Sketch struct {
	size                int
	signs, padded, sums []float32 // nil if an example is kept as it is
}

// NewSketch returns the sketch for examples of a size. It is always the same one.
func NewSketch(size int) *Sketch {
	s := &Sketch{size: size}
	if size <= longestKept {
		return s
	}
	padded := (size + buckets - 1) / buckets * buckets
	s.signs, s.padded, s.sums = kernel.Floats(padded), kernel.Floats(padded), kernel.Floats(buckets)
	random := rand.NewPCG(1, 1)
	for i := range size {
		s.signs[i] = float32(random.Uint64()&2) - 1
	}
	return s
}

// SketchWidth returns how many numbers there are in the sketch of an example of a size.
func SketchWidth(size int) int {
	if size <= longestKept {
		return size
	}
	return buckets
}

// Append adds the sketches of some examples to a list.
func (s *Sketch) Append(sketches, examples []float32) []float32 {
	if s.signs == nil {
		return append(sketches, examples...)
	}
	for ; len(examples) > 0; examples = examples[s.size:] {
		copy(s.padded, examples[:s.size])
		clear(s.sums)
		kernel.AddRowProducts(s.sums, kernel.Shaped(s.padded, buckets), kernel.Shaped(s.signs, buckets))
		sketches = append(sketches, s.sums...)
	}
	return sketches
}
