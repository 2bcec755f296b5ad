package textbook

import (
	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// MaxPoolForward keeps the largest number in each window.
func MaxPoolForward(y, x []float32, window kernel.Window) {
	for output, inputs := range windows(x, window) {
		y[output] = x[largest(x, inputs)]
	}
}

// MaxPoolBackward gives each gradient to the number that was kept.
func MaxPoolBackward(dx, dy, x []float32, window kernel.Window) {
	clear(dx)
	for output, inputs := range windows(x, window) {
		dx[largest(x, inputs)] += dy[output]
	}
}

// AvgPoolForward takes the mean of each window.
func AvgPoolForward(y, x []float32, window kernel.Window) {
	for output, inputs := range windows(x, window) {
		var sum float32
		for _, input := range inputs {
			sum += x[input]
		}
		y[output] = sum / float32(len(inputs))
	}
}

// AvgPoolBackward shares each gradient equally among its window.
func AvgPoolBackward(dx, dy []float32, window kernel.Window) {
	clear(dx)
	for output, inputs := range windows(dx, window) {
		for _, input := range inputs {
			dx[input] += dy[output] / float32(len(inputs))
		}
	}
}

// windows returns, for each number of y in turn, the indices in x of the numbers
// that it is made from. Each channel is pooled on its own.
func windows(x []float32, window kernel.Window) (all [][]int) {
	in, out := shapes(window, window.Channels)
	for image := range len(x) / window.ImageSize() {
		for outRow := range out.height {
			for outCol := range out.width {
				for channel := range out.channels {
					var inputs []int
					for i := range window.Side {
						for j := range window.Side {
							row, col := outRow*window.Stride+i, outCol*window.Stride+j
							inputs = append(inputs, in.index(image, row, col, channel))
						}
					}
					all = append(all, inputs)
				}
			}
		}
	}
	return all
}

// largest returns the index at which x is largest: the first, if several tie.
func largest(x []float32, indices []int) int {
	best := indices[0]
	for _, i := range indices {
		if x[i] > x[best] {
			best = i
		}
	}
	return best
}
