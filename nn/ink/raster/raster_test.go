package raster

import (
	"math"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink/geometry"
)

func TestALineCoversItsArea(t *testing.T) {
	const pen = 3
	for _, to := range []geometry.Point{{5, -20}, {-120, 43}, {0, 0}} {
		b := Around(geometry.Bounds(geometry.Stroke{{}, to}), pen)
		b.Line(geometry.Point{}, to, pen)
		if want := pen*math.Hypot(to[0], to[1]) + math.Pi*pen*pen/4; math.Abs(b.Area()/want-1) > 0.1 || b.At(to) != 255 {
			t.Errorf("a line to %v covers %g, want %g", to, b.Area(), want)
		}
	}
}

func TestSquaresKeepTheirInk(t *testing.T) {
	for _, side := range []float64{0.8, 1, 2.5} {
		b := Around(geometry.Box{Left: -4, Right: 4}, 3)
		b.Squares(side, func(yield func(geometry.Point, float64) bool) {
			_ = yield(geometry.Point{-2.3, 0.4}, 1) && yield(geometry.Point{2, 0}, 0.5) && yield(geometry.Point{-50, 70}, 1)
		})
		if want := 1.5 * side * side; math.Abs(b.Area()/want-1) > 0.03 {
			t.Errorf("squares of %g cover %g, want %g", side, b.Area(), want)
		}
	}
}
