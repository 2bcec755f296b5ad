package scan

import (
	"cmp"
	"slices"
)

// sortedBy returns the items in order of a key, and otherwise in the order that they have.
func sortedBy[T any](items []T, key func(T) float64) []T {
	keys, sorted := make([]float64, len(items)), make([]T, len(items))
	for i, item := range items {
		keys[i] = key(item)
	}
	for i, from := range order(keys) {
		sorted[i] = items[from]
	}
	return sorted
}

// order returns the indices of the keys, from the least to the greatest. All sorting goes through
// here, because a sort is compiled anew for each type of item, and the page downloads every copy.
func order(keys []float64) []int {
	indices := make([]int, len(keys))
	for i := range indices {
		indices[i] = i
	}
	slices.SortFunc(indices, func(i, j int) int { return cmp.Or(cmp.Compare(keys[i], keys[j]), i-j) })
	return indices
}

// median returns the middle one of the items' measures, of which there must be at least one.
func median[T any](items []T, measure func(T) int) int {
	return measure(sortedBy(items, func(item T) float64 { return float64(measure(item)) })[len(items)/2])
}

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

// those returns the items for which something holds, in a new slice.
func those[T any](items []T, holds func(T) bool) (some []T) {
	for _, item := range items {
		if holds(item) {
			some = append(some, item)
		}
	}
	return some
}

// near reports whether the larger of two amounts is at most ratio times the smaller.
func near(a, b, ratio float64) bool { return a <= ratio*b && b <= ratio*a }
