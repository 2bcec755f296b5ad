package nielsen

import (
	"math"
	"testing"
)

const example = `{"sizes": [2, 2, 1], "weights": [[[1, -2], [0.5, 3e-1]], [[2, -1]]], "biases": [[[0], [1]], [[0.5]]], "cost": "CrossEntropyCost"}`

func TestAWorkedExample(t *testing.T) {
	network, err := Decode([]byte("\ufeff" + example))
	if err != nil {
		t.Fatal(err)
	}
	s := func(z float64) float64 { return 1 / (1 + math.Exp(-z)) }
	if got, want := network.Predict([]float32{1, 2})[0], s(2*s(1-4)-s(0.5+0.6+1)+0.5); math.Abs(float64(got)-want) > 1e-6 {
		t.Errorf("got %g, want %g", got, want)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(example))
	f.Fuzz(func(t *testing.T, text []byte) {
		if network, err := Decode(text); err == nil {
			if _, err := Encode(network); err != nil {
				t.Error(err)
			}
		}
	})
}
