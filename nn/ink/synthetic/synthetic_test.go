package synthetic

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
)

func TestEveryOutlineCanBeTraced(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for d := range digit.Count {
		for _, outline := range slices.Concat(styles[d], rareStyles[d]) {
			if height := ink.Bounds(trace(outline, 0, random)...).Height(); height < 80 || height > 140 {
				t.Errorf("the %d %q is %g high", d, outline, height)
			}
		}
	}
}

func TestVariationsKeepInkAndLeaveTheirInputAlone(t *testing.T) {
	type variation func([]ink.Stroke, *rand.Rand) []ink.Stroke
	random := rand.New(rand.NewPCG(1, 1))
	for name, vary := range map[string]variation{"Vary": Vary, "Lean": Lean, "Square": Square, "Damage": Damage} {
		drawings := [][]ink.Stroke{{{{3, 0}, {3, 50}}}, {{{0, 3}, {50, 3}}}, {{{1, 1}}, {}, {{1, 9}}}, {{{4, 4}}}}
		for d := range digit.Count {
			drawings = append(drawings, RareDigit(d, random))
		}
		for _, strokes := range drawings {
			before := move(strokes, func(p ink.Point) ink.Point { return p })
			for range 50 {
				varied := vary(strokes, random)
				if err := ink.Check(varied); err != nil || len(varied) == 0 || !reflect.DeepEqual(strokes, before) {
					t.Fatalf("%s made %v of %v, which is now %v: %v", name, varied, before, strokes, err)
				}
			}
		}
	}
}

func TestLeanFrameKeepsTheFraming(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 200 {
		var inked ink.Stroke
		var mass, x, y float64
		for j, v := range LeanFrame(ink.FrameStrokes(Digit(i%digit.Count, random), ink.PenWidth), random) {
			p := ink.Point{float64(j % digit.Side), float64(j / digit.Side)}
			mass, x, y = mass+float64(v), x+float64(v)*p[0], y+float64(v)*p[1]
			if v > 100 {
				inked = append(inked, p)
			}
		}
		size, off := ink.Bounds(inked).Size()+1, math.Hypot(x/mass-14, y/mass-14)
		if size < 18 || size > 22 || off > 1 {
			t.Errorf("picture %d is %g pixels across, and %.1f from the middle", i, size, off)
		}
	}
}
