package embedding

import (
	"math"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// neighbour is an example, and its squared distance from another.
type neighbour struct {
	index    int
	distance float32
}

// shortlist is the nearest examples so far, nearest first.
type shortlist []neighbour

var infinity = float32(math.Inf(1))

func newShortlist(length int) shortlist {
	list := make(shortlist, length)
	for i := range list {
		list[i].distance = infinity
	}
	return list
}

// admit puts an example in place of the farthest, and returns the distance that the next must beat.
func (list shortlist) admit(n neighbour) float32 {
	i := len(list) - 1
	for ; i > 0 && list[i-1].distance > n.distance; i-- {
		list[i] = list[i-1]
	}
	list[i] = n
	return list[len(list)-1].distance
}

// nearestNeighbours returns the k nearest others of each example. Since |a − b|² = |a|² + |b|² − 2a·b,
// nearly all the work is a matrix product, which is done a few rows at a time.
func nearestNeighbours(coordinates []float32, size, k int) []shortlist {
	const rowsAtOnce = 32
	x := kernel.Shaped(coordinates, size)
	var transposed kernel.Matrix
	kernel.Transpose(&transposed, x, 0, x.Rows)
	squares := make([]float32, x.Rows)
	for i := range squares {
		squares[i] = float32(dot(x.Row(i), x.Row(i)))
	}
	lists := make([]shortlist, x.Rows)
	var rows kernel.Operand
	var products []float32
	for first := 0; first < x.Rows; first += rowsAtOnce {
		last := min(first+rowsAtOnce, x.Rows)
		products = kernel.Resize(products, (last-first)*x.Rows)
		clear(products)
		rows.Set(kernel.Shaped(coordinates[first*size:last*size], size))
		kernel.AddProduct(kernel.Shaped(products, x.Rows), &rows, transposed)
		for i := first; i < last; i++ {
			lists[i] = nearestTo(i, products[(i-first)*x.Rows:][:x.Rows], squares, k)
		}
	}
	return lists
}

// nearestTo returns the k nearest others of example i, given its product with each, and the square of each.
func nearestTo(i int, products, squares []float32, k int) shortlist {
	list, limit, own := newShortlist(k), infinity, squares[i]
	for j, square := range squares[:len(products)] {
		if distance := own + square - 2*products[j]; distance < limit && j != i {
			limit = list.admit(neighbour{j, distance})
		}
	}
	return list
}

// nearestInPlane returns the nearest other point to each, or the point itself if it is alone.
func nearestInPlane(points []float32) []int {
	nearest := make([]int, len(points)/2)
	for i := range nearest {
		nearest[i] = nearestPoint(points, points[2*i], points[2*i+1], i)
	}
	return nearest
}

// nearestPoint returns the point that is nearest to x, y, apart from one. It returns that one if there is no other.
func nearestPoint(points []float32, x, y float32, except int) int {
	nearest, least := except, infinity
	for j := 1; j < len(points); j += 2 {
		dx, dy := points[j-1]-x, points[j]-y
		if distance := dx*dx + dy*dy; distance < least && j/2 != except {
			nearest, least = j/2, distance
		}
	}
	return nearest
}
