package number

import (
	"math"
	"strconv"

	"github.com/inkling-nn/inkling/nn"
)

// Tidy rounds away the error of float32, so that 0.1307 comes back as 0.1307.
func Tidy(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 6, 64), 64)
	return x
}

// Shortest returns the number of fewest digits that rounds to x, so that 0.2 comes back as 0.2.
func Shortest(x float32) float64 {
	wide, _ := strconv.ParseFloat(strconv.FormatFloat(float64(x), 'g', -1, 32), 64)
	return wide
}

// Scaling solves x·scale + shift = (x − mean) / deviation, with 1 − x for x if scale is negative.
func Scaling(scale, shift float64) nn.Scaling {
	if scale == 1 && shift == 0 {
		return nn.Scaling{}
	}
	s := nn.Scaling{Invert: scale < 0, Deviation: 1 / math.Abs(scale)}
	if s.Mean = 0 - shift*s.Deviation; s.Invert { // 0 − 0 is never a negative zero
		s.Mean++
	}
	s.Mean, s.Deviation = Tidy(s.Mean), Tidy(s.Deviation)
	return s
}
