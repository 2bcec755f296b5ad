package digit

import (
	"math"
	"testing"
)

func TestEveryDigitSurvivesBothCodes(t *testing.T) {
	for _, outputs := range []int{Count, Bits} {
		for d := range Count {
			target := make([]float32, outputs)
			Encode(target, d)
			var sum float32
			for _, p := range Probabilities(target) {
				sum += p
			}
			if Decode(target) != d || Probabilities(target)[d] < 0.95 || math.Abs(float64(sum)-1) > 1e-6 {
				t.Errorf("%d as %v gives %v", d, target, Probabilities(target))
			}
		}
	}
}

func TestTheNearestCodeWins(t *testing.T) {
	// Rounding would give 11, which is no digit. 9 is nearer than 3.
	if got := Decode([]float32{1, 0.6, 0, 0.9}); got != 9 {
		t.Errorf("got %d", got)
	}
}
