package textbook

import "github.com/inkling-nn/inkling/nn/internal/kernel"

// DenseForward computes y = x·w + b.
func DenseForward(y, x []float32, w, b kernel.Matrix) {
	inputs, neurons := w.Rows, w.Cols
	for example := range len(x) / inputs {
		for neuron := range neurons {
			sum := b.Row(0)[neuron]
			for input := range inputs {
				sum += x[example*inputs+input] * w.Row(input)[neuron]
			}
			y[example*neurons+neuron] = sum
		}
	}
}

// DenseBackward has the same loops. Wherever the forward pass added x·w to y, the
// chain rule adds w·dy to dx, and x·dy to dw.
func DenseBackward(dx, dy, x []float32, w, dw, db kernel.Matrix) {
	clear(dx)
	inputs, neurons := w.Rows, w.Cols
	for example := range len(x) / inputs {
		for neuron := range neurons {
			gradient := dy[example*neurons+neuron]
			db.Row(0)[neuron] += gradient
			for input := range inputs {
				dx[example*inputs+input] += w.Row(input)[neuron] * gradient
				dw.Row(input)[neuron] += x[example*inputs+input] * gradient
			}
		}
	}
}
