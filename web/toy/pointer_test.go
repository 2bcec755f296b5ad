package toy

import (
	"math"
	"strings"
	"testing"
)

func TestAPointerReachesZeroAndRoundValuesOnANarrowSlider(t *testing.T) {
	const pixels = 110 // that the thumb travels at 320 wide
	for _, toy := range []Toy{Perceptron{}, Sigmoid{}, Forward{}, new(Bits), Cost{}, Descent{}, new(Race), Chain{}} {
		for _, k := range toy.Knobs() {
			hits := map[float64]int{}
			for pixel := range pixels + 1 {
				k.Value = k.Min + k.Step*math.Round(float64(pixel)/pixels*(k.Max-k.Min)/k.Step)
				k.Snap()
				hits[k.Value]++
				if k.Value == 0 && math.Signbit(k.Value) {
					t.Errorf("%T's %s snaps to −0", toy, k.Name)
				}
			}
			if k.Min < 0 && k.Max > 0 && hits[0] < 4 {
				t.Errorf("%T's %s is 0 on %d pixels", toy, k.Name, hits[0])
			}
			wanted := []float64{k.Min, k.Max, 0, 1, 2, -2}
			if k.Name == "rate" {
				wanted = append(wanted, 0.1, 0.5)
			}
			for _, value := range wanted {
				if value >= k.Min && value <= k.Max && hits[value] == 0 && (k.Name != "steps" || value != 1) {
					t.Errorf("%T's %s cannot be %g", toy, k.Name, value)
				}
			}
		}
	}
}

func TestAZeroWeightStopsTheGradientForOneStep(t *testing.T) {
	k := Chain{}.Knobs()
	k.turn("w2", 0)
	first := k.Get("w1")
	for step, want := range []bool{true, false} {
		said := strings.Contains(Chain{}.Scene(k).Note, "no gradient reaches w₁")
		Chain{}.Play(k, 0)
		if still := k.Get("w1") == first; said != want || still != want {
			t.Errorf("step %d: w₁ is %g, and the note says that it stays: %t", step+1, k.Get("w1"), said)
		}
	}
}
