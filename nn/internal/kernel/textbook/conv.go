package textbook

import "github.com/inkling-nn/inkling/nn/internal/kernel"

// ConvForward lays each filter over the image at each place, multiplies its weights
// by the numbers beneath them, and adds the products to the filter's bias.
//
// A filter is a column of w, stored like a small image: row by row, with the
// channels of each pixel side by side.
func ConvForward(y, x []float32, w, b kernel.Matrix, window kernel.Window) {
	in, out := shapes(window, w.Cols)
	for image := range len(x) / window.ImageSize() {
		for outRow := range out.height {
			for outCol := range out.width {
				for filter := range out.channels {
					sum := b.Row(0)[filter]
					for i := range window.Side {
						for j := range window.Side {
							row := outRow*window.Stride + i - window.PadBefore
							col := outCol*window.Stride + j - window.PadBefore
							if !in.contains(row, col) {
								continue // the padding is zero, and adds nothing
							}
							for channel := range in.channels {
								input := in.index(image, row, col, channel)
								weight := (i*window.Side+j)*in.channels + channel
								sum += x[input] * w.Row(weight)[filter]
							}
						}
					}
					y[out.index(image, outRow, outCol, filter)] = sum
				}
			}
		}
	}
}

// ConvBackward has the same loops. Wherever the forward pass added x·w to y, the
// chain rule adds w·dy to dx, and x·dy to dw. A weight is used at every place, so
// its gradient is a sum over them all.
func ConvBackward(dx, dy, x []float32, w, dw, db kernel.Matrix, window kernel.Window) {
	clear(dx)
	in, out := shapes(window, w.Cols)
	for image := range len(x) / window.ImageSize() {
		for outRow := range out.height {
			for outCol := range out.width {
				for filter := range out.channels {
					gradient := dy[out.index(image, outRow, outCol, filter)]
					db.Row(0)[filter] += gradient
					for i := range window.Side {
						for j := range window.Side {
							row := outRow*window.Stride + i - window.PadBefore
							col := outCol*window.Stride + j - window.PadBefore
							if !in.contains(row, col) {
								continue
							}
							for channel := range in.channels {
								input := in.index(image, row, col, channel)
								weight := (i*window.Side+j)*in.channels + channel
								dx[input] += w.Row(weight)[filter] * gradient
								dw.Row(weight)[filter] += x[input] * gradient
							}
						}
					}
				}
			}
		}
	}
}
