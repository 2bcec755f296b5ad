package fast

import "math"

// SumLogLikelier returns Σ ln max(a, 1 − a) for probabilities a. Logarithms are slow,
// so it takes one of the terms' product, and another only if that would underflow.
func SumLogLikelier(a []float32) float64 {
	sum, product := 0.0, 1.0
	for _, v := range a {
		product *= 0.5 + math.Abs(float64(v)-0.5)
		if product < 1e-100 {
			sum, product = sum+math.Log(product), 1
		}
	}
	return sum + math.Log(product)
}
