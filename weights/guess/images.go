package guess

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
)

// hardestFirst puts first the quarter of the images that are nearest to another digit's mean image.
// Nearly right networks all read the easy images, so only the hard ones tell them apart.
func hardestFirst(images dataset.Set) (sorted dataset.Set) {
	var means [digit.Count][digit.Pixels]float32
	var counts [digit.Count]float32
	for _, label := range images.Labels {
		counts[label]++
	}
	for i, label := range images.Labels {
		for j, p := range images.Image(i) {
			means[label][j] += float32(p) / counts[label]
		}
	}
	indices, margins := make([]int, images.Len()), make([]float32, images.Len())
	for i, label := range images.Labels {
		own, other := float32(0), float32(math.MaxFloat32)
		for d := range means {
			if distance := squaredDistance(images.Image(i), &means[d]); d == int(label) {
				own = distance
			} else {
				other = min(other, distance)
			}
		}
		indices[i], margins[i] = i, other-own
	}
	slices.SortStableFunc(indices, func(a, b int) int { return cmp.Compare(margins[a], margins[b]) })
	// Each part keeps its order, since the very hardest images defeat even the right network.
	slices.Sort(indices[:len(indices)/4])
	slices.Sort(indices[len(indices)/4:])
	for _, i := range indices {
		sorted.Add(images.Image(i), int(images.Labels[i]))
	}
	return sorted
}

func squaredDistance(image []byte, mean *[digit.Pixels]float32) (sum float32) {
	for j, p := range image {
		difference := float32(p) - mean[j]
		sum += difference * difference
	}
	return sum
}
