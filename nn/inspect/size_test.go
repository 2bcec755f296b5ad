package inspect_test

import (
	"testing"

	"github.com/inkling-nn/inkling/nn/inspect"
)

func TestSizesIgnoreSigns(t *testing.T) {
	for _, c := range []struct {
		values  []float32
		largest float32
		length  float64
	}{{nil, 0, 0}, {[]float32{3, -4}, 4, 5}, {[]float32{-5, 0, 12}, 12, 13}} {
		if largest, length := inspect.Largest(c.values), inspect.Length(c.values); largest != c.largest || length != c.length {
			t.Errorf("%v: the largest is %v and the length %v, want %v and %v", c.values, largest, length, c.largest, c.length)
		}
	}
}
