package chart

import (
	"math"
	"strings"
	"testing"
)

func TestAxesEndOnRoundNumbers(t *testing.T) {
	for want, axis := range map[string]Axis{
		"88 90 92 94 96":    NewAxis(89.3, 95.7, 0.1, 4),
		"0 0.1 0.2 0.3":     NewAxis(0, 0.3, 0.001, 4),
		"0 1 2 3":           NewAxis(0, 3, 1, 6),
		"95 95.5":           NewAxis(95, 95, 0.5, 4),
		"0 100 200 300 400": NewAxis(0, 400, 1, 5),

		"0.01 0.1 1 10 100":      NewLogAxis(0.03, 30, 5),
		"2 5 10 20":              NewLogAxis(3.1, 12, 5),
		"1 2":                    NewLogAxis(1, 1, 5),
		"10⁻¹² 10⁻⁹ 10⁻⁶ 10⁻³ 1": NewLogAxis(3e-11, 0.2, 5),
	} {
		var labels []string
		for _, tick := range axis.Ticks() {
			labels = append(labels, axis.Label(tick))
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestALongPathIsThinnedButKeepsItsEnds(t *testing.T) {
	var s Series
	for i := range 10_001 {
		s.Points = append(s.Points, Point{float64(i), float64(i)})
	}
	axis := Axis{Max: 10_000, Step: 1000}
	path := s.Path(axis, axis)
	// Vugu cannot render an attribute over 16 KiB.
	if len(path) > 8000 || !strings.HasPrefix(path, "M0.0 1000.0L") || !strings.HasSuffix(path, "L1000.0 0.0") {
		t.Errorf("got %d bytes: %.20s…%s", len(path), path, path[len(path)-20:])
	}
}

func TestALogAxisGivesEachPowerOfTenTheSameRoom(t *testing.T) {
	axis := NewLogAxis(0.01, 100, 5)
	for v, want := range map[float64]float64{0.01: 0, 0.1: 0.25, 1: 0.5, 100: 1} {
		if got := axis.Share(v); math.Abs(got-want) > 1e-9 {
			t.Errorf("%v lies at %v, want %v", v, got, want)
		}
	}
	if path := (Series{Points: []Point{{1, 0}, {10, -1}}}).Path(axis, axis); strings.ContainsAny(path, "IN") {
		t.Errorf("what has no logarithm gives the path %s", path)
	}
}
