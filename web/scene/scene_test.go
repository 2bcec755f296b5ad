package scene

import (
	"strings"
	"testing"
)

func TestOutlines(t *testing.T) {
	for want, shape := range map[string]Outlined{
		"M100 200 L350 -400 ":                               Line{Points: []Point{{1, 2}, {3.5, -4}}},
		"M0 0 C200 0 200 200 400 200 ":                      Link{To: Point{4, 2}},
		"M0 0 C0 100 400 100 400 200 ":                      Link{To: Point{4, 2}, Down: true},
		"M100 200 h300 v400 h-300 v-400 z":                  Rect{Box: Box{1, 2, 3, 4}},
		"M0 0 a100 100 0 0 1 200 0 a100 100 0 0 1 -200 0 z": Circle{Centre: Point{1, 0}, Radius: 1},
	} {
		if got := strings.ReplaceAll(string(shape.AppendOutline(nil)), "e-2", ""); got != want {
			t.Errorf("%+v is %q, not %q", shape, got, want)
		}
	}
}

func TestCellsAreFoundWhereTheyAreDrawn(t *testing.T) {
	box := Box{10, 20, 70, 30}
	for i := range 7 * 5 {
		if x, y := box.CellAt(7, 5, box.Cell(7, 5, i%7, i/7).Centre()); x != i%7 || y != i/7 {
			t.Errorf("cell %d is found at %d, %d", i, x, y)
		}
	}
	if x, y := box.CellAt(7, 5, Point{-5, 500}); x != 0 || y != 4 {
		t.Errorf("a point outside is at %d, %d", x, y)
	}
}

func TestALinkPassesThroughItsMiddle(t *testing.T) {
	link := Link{From: Point{2, 2}, To: Point{10, 6}}
	if link.At(0) != link.From || link.At(0.5) != (Point{6, 4}) || link.At(1) != link.To {
		t.Error(link.At(0), link.At(0.5), link.At(1))
	}
}
