package inspect

import "math"

// Largest returns the greatest magnitude among values, or 0 if there are none.
func Largest(values []float32) (most float32) {
	for _, v := range values {
		if v > most {
			most = v
		} else if -v > most {
			most = -v
		}
	}
	return most
}

// Length returns the Euclidean length of values.
func Length(values []float32) float64 {
	var squares float64
	for _, v := range values {
		squares += float64(v) * float64(v)
	}
	return math.Sqrt(squares)
}
