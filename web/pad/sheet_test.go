package pad

import (
	"reflect"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/web/pad/size"
)

func TestASecondFingerIsIgnored(t *testing.T) {
	var s sheet
	acted := []bool{
		s.move(1, []Point{{9, 9}}), s.down(1, Point{0, 0}), s.down(2, Point{5, 5}), s.move(2, []Point{{6, 6}}),
		s.up(2), s.move(1, []Point{{1, 1}}), s.up(1), s.down(2, Point{7, 7}),
	}
	if want := []bool{false, true, false, false, false, true, true, true}; !slices.Equal(acted, want) {
		t.Errorf("acted %v, want %v", acted, want)
	}
	if want := [][]Point{{{0, 0}, {1, 1}}, {{7, 7}}}; !reflect.DeepEqual(s.strokes, want) {
		t.Errorf("got %v, want %v", s.strokes, want)
	}
}

func TestAMoveChangesThePathOnlyAroundTheMovedPoints(t *testing.T) {
	var s sheet
	s.down(1, Point{10, 10})
	for _, points := range [][]Point{{{200, 20}}, {{210, 200}, {212, 201}}, {{30, 220}}, {{31, 100}}} {
		before := smooth(s.strokes[0], size.Brush)
		s.moved = nil
		s.move(1, points)
		after, same := smooth(s.strokes[0], size.Brush), 0
		for same < len(before) && before[same] == after[same] {
			same++
		}
		changed := bounds(slices.Concat(before[same-1:], after[same-1:]), 1, 2)
		if stale := bounds(s.moved, 1, 2); !changed.In(stale) {
			t.Errorf("moving to %v changed %v, which is not within %v", points, changed, stale)
		}
	}
}

func TestSmoothingRoundsACornerButStaysNearIt(t *testing.T) {
	corner := Point{200, 0}
	path := smooth([]Point{{0, 0}, corner, {200, 200}, {200, 200}}, size.Brush)
	nearest := slices.MinFunc(path, func(a, b Point) int { return int(100 * (distance(a, corner) - distance(b, corner))) })
	if d := distance(nearest, corner); !(d > 1 && d < size.Brush/2.) {
		t.Errorf("the path passes %g from the corner", d)
	}
	if path[0] != (Point{0, 0}) || path[len(path)-1] != (Point{200, 200}) {
		t.Errorf("the ends moved: %v", path)
	}
}
