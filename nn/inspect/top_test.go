package inspect

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

func TestASearchIsTheSameHoweverItIsSplit(t *testing.T) {
	random, shape := rand.New(rand.NewPCG(1, 2)), nn.Shape{Height: 2, Width: 3, Channels: 4}
	sums, whole := make([][]float32, 100), make(Top, shape.Channels)
	for image := range sums {
		for range shape.Size() {
			sums[image] = append(sums[image], float32(random.IntN(120))) // so that many are equal
		}
		whole.Add(image, shape, sums[image])
	}
	for _, size := range []int{1, 5, 20, 100} {
		merged := make(Top, shape.Channels)
		for _, number := range random.Perm(len(sums) / size) {
			part := make(Top, shape.Channels)
			for i := range size {
				part.Add(i, shape, sums[number*size+i])
			}
			merged.Merge(part.Bytes(), number*size)
		}
		if !slices.EqualFunc(merged, whole, slices.Equal) {
			t.Errorf("parts of %d give %v, want %v", size, merged, whole)
		}
	}
}
