package segment

import (
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink/geometry"
	"github.com/inkling-nn/inkling/nn/ink/judge"
)

// diagonal returns a stroke that fills a box.
func diagonal(x, y, width, height float64) geometry.Stroke {
	return geometry.Stroke{{x, y}, {x + width, y + height}}
}

// ramp returns marks of a size along a line with a slope.
func ramp(count int, y, size, slope float64) (strokes []geometry.Stroke) {
	for i := range count {
		x := float64(i) * size
		strokes = append(strokes, diagonal(x, y+slope*x, 0.6*size, size))
	}
	return strokes
}

func TestLines(t *testing.T) {
	for name, c := range map[string]struct {
		strokes []geometry.Stroke
		marks   []int // on each line
		unread  int
	}{
		"close and sloping": {slices.Concat(ramp(30, 0, 10, 0.1), ramp(20, 14, 10, 0.1)), []int{30, 20}, 0},
		"of two sizes":      {slices.Concat(ramp(6, 60, 10, 0), ramp(3, 0, 28, 0)), []int{3, 6}, 0},
		"a column":          {slices.Concat(ramp(1, 0, 10, 0), ramp(1, 15, 10, 0), ramp(1, 30, 10, 0)), []int{1, 1, 1}, 0},
		"an 8 of two rings": {slices.Concat(ramp(1, 0, 10, 0), ramp(1, 11, 10, 0)), []int{2}, 0},
		"a long comma":      {append(ramp(4, 0, 10, 0), diagonal(18, 9, 1, 7)), []int{5}, 0},
		"an underline":      {append(ramp(4, 0, 10, 0), diagonal(0, 12, 36, 1)), []int{4}, 0},
		"a far speck":       {append(ramp(4, 0, 10, 0), diagonal(0, 50, 0.5, 0.5)), []int{4}, 0},
		"a far small mark":  {append(ramp(4, 0, 10, 0), diagonal(0, 50, 2, 2)), []int{4}, 1},
	} {
		lines, unread, err := Lines(FromStrokes(c.strokes))
		var marks []int
		for _, l := range lines {
			marks = append(marks, len(l.pieces))
		}
		if err != nil || !slices.Equal(marks, c.marks) || len(unread) != c.unread {
			t.Errorf("%s: got lines of %v marks, %d unread, and %v", name, marks, len(unread), err)
		}
	}
}

func TestSpaces(t *testing.T) {
	for name, c := range map[string]struct {
		centres []float64
		width   float64
		want    []bool
	}{
		"two numbers":         {[]float64{0, 0.8, 2.6, 3.4}, 0.6, []bool{false, false, true, false}},
		"1s in a form":        {[]float64{0, 1.8, 3.6}, 0.1, []bool{false, false, false}},
		"an empty cell":       {[]float64{0, 1.6, 4.8}, 0.6, []bool{false, false, true}},
		"two digits far away": {[]float64{0, 3}, 0.6, []bool{false, true}},
	} {
		var characters []Character
		for _, x := range c.centres {
			characters = append(characters, Character{Box: geometry.BoxAt([4]float64{x - c.width/2, 0, c.width, 1}), Kind: judge.Digit})
		}
		if got := Spaces(characters, 1); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
