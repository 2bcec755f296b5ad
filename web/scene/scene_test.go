package scene

import (
	"slices"
	"testing"
)

func TestNeighboursOfOneStyleShareAPath(t *testing.T) {
	pen := Style{Stroke: Ink.Faded(0.5)}
	var script Script
	script.Write(&Scene{Shapes: []Shape{
		Line{Points: []Point{{1, 2}, {3, 4}}, Style: pen},
		Circle{Centre: Point{5, 6}, Radius: 7, Style: pen},
		Rect{Box: Box{1, 2, 3, 4}, Style: Style{Fill: Ink}},
	}})
	want := []float32{
		verbStyle, 0, 0, 1, 0.5, 1, 0,
		verbLine, 2, 1, 2, 3, 4,
		verbCircle, 5, 6, 7,
		verbStyle, 1, 1, 0, 0, 1, 0,
		verbRect, 1, 2, 3, 4, 0,
	}
	if !slices.Equal(script.Numbers, want) || !slices.Equal(script.Words, []string{"", "--text"}) {
		t.Error(script.Numbers, script.Words)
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
