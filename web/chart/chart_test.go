package chart

import (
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
	} {
		var labels []string
		for _, tick := range axis.Ticks() {
			labels = append(labels, Label(tick))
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
	axis := Axis{0, 10_000, 1000}
	path := s.Path(axis, axis)
	// Vugu cannot render an attribute over 16 KiB.
	if len(path) > 8000 || !strings.HasPrefix(path, "M0.0 1000.0L") || !strings.HasSuffix(path, "L1000.0 0.0") {
		t.Errorf("got %d bytes: %.20s…%s", len(path), path, path[len(path)-20:])
	}
}
