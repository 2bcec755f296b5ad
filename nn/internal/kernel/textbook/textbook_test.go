package textbook

import (
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// These examples are small enough to work on paper.

var image = []float32{
	1, 2, 3,
	4, 9, 9,
	7, 8, 0,
}

func expect(t *testing.T, what string, got []float32, want ...float32) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func column(values ...float32) kernel.Matrix { return kernel.Shaped(values, 1) }

func TestDense(t *testing.T) {
	x, w, b := []float32{1, 2}, kernel.Shaped([]float32{1, 2, 3, 4}, 2), kernel.Shaped([]float32{10, 20}, 2)
	y, dx := make([]float32, 2), make([]float32, 2)
	dw, db := kernel.Shaped(make([]float32, 4), 2), kernel.Shaped(make([]float32, 2), 2)
	DenseForward(y, x, w, b)
	DenseBackward(dx, []float32{1, 10}, x, w, dw, db)
	expect(t, "y", y, 17, 30)
	expect(t, "dx", dx, 21, 43)
	expect(t, "dw", dw.Data, 1, 10, 2, 20)
	expect(t, "db", db.Data, 1, 10)
}

func TestConvWithStrideAndPadding(t *testing.T) {
	window := kernel.Window{Channels: 1, Height: 3, Width: 3, Side: 2, Stride: 2, PadAfter: 1}
	w, dw, db := column(1, 2, 3, 4), column(0, 0, 0, 0), column(0)
	y, dx := make([]float32, 4), make([]float32, 9)
	ConvForward(y, image, w, column(100), window)
	ConvBackward(dx, []float32{1, 10, 0, 2}, image, w, dw, db, window)
	expect(t, "y", y, 153, 130, 123, 100)
	expect(t, "dx", dx, 1, 2, 10, 3, 4, 30, 0, 0, 2)
	expect(t, "dw", dw.Data, 31, 2, 94, 9)
	expect(t, "db", db.Data, 13)
}

func TestOverlappingPools(t *testing.T) {
	window := kernel.Window{Channels: 1, Height: 3, Width: 3, Side: 2, Stride: 1}
	y, dx, dy := make([]float32, 4), make([]float32, 9), []float32{4, 8, 12, 16}
	MaxPoolForward(y, image, window)
	MaxPoolBackward(dx, dy, image, window)
	expect(t, "max y", y, 9, 9, 9, 9)
	expect(t, "max dx", dx, 0, 0, 0, 0, 40, 0, 0, 0, 0) // the first 9 wins both ties

	AvgPoolForward(y, image, window)
	AvgPoolBackward(dx, dy, window)
	expect(t, "average y", y, 4, 5.75, 7, 6.5)
	expect(t, "average dx", dx, 1, 3, 2, 4, 10, 6, 3, 7, 4)
}
