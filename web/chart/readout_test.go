package chart

import (
	"math"
	"slices"
	"testing"
)

// curve returns a series with a value for each epoch from 1.
func curve(name string, values ...float64) Series {
	s := Series{Name: name}
	for i, v := range values {
		s.Points = append(s.Points, Point{float64(i + 1), v})
	}
	return s
}

func TestTheReadoutStopsAtWholeEpochs(t *testing.T) {
	training := Series{Name: "a", Dashed: true, Points: []Point{{0.5, 9}, {1, 7}, {2, 5}}}
	c := Chart{
		X: Axis{Max: 4}, Y: Axis{Max: 10}, Epochs: true, Unit: "%", Columns: [2]string{"held out", "training"},
		Series: []Series{training, curve("a", 8, 6), curve("b", 40, 3, 2), curve("", 1, 1, 1, 1)},
	}
	stops := []float64{c.Nearest(0), c.Nearest(0.45), c.Nearest(1), c.Next(1, -1), c.Next(1, 1), c.Next(3, -1), c.Next(3, 1)}
	if !slices.Equal(stops, []float64{1, 2, 3, 1, 2, 2, 3}) {
		t.Errorf("it stops at %v", stops)
	}
	for x, want := range map[float64]string{
		1: "Epoch 1; a: held out 8% training 7%; b: held out 40%",
		3: "Epoch 3; b: held out 2%",
	} {
		if got := c.Read(x); c.Spoken(got) != want || len(got.Dots) != 1 {
			t.Errorf("got %q with %d dots, want %q with one", c.Spoken(got), len(got.Dots), want)
		}
	}
	if empty := (Chart{}); empty.Readable() || !math.IsNaN(empty.Nearest(0.5)) {
		t.Error("an empty chart has a readout")
	}
}

func TestAWildRunDoesNotRaiseTheCeiling(t *testing.T) {
	for name, c := range map[string]struct {
		runs [][]float64
		want float64
	}{
		"no runs":         {nil, 0},
		"alike":           {[][]float64{{9, 5}, {30, 12}, {}}, 30},
		"one at chance":   {[][]float64{{9, 5}, {90, 90}, {12, 8}}, 12},
		"one of two":      {[][]float64{{9, 5}, {90, 90}}, 9},
		"alone at chance": {[][]float64{{90, 90}}, 90},
		"a late start":    {[][]float64{{9, 5}, {90, 15}}, 15},
		"it blows up":     {[][]float64{{9, 5, 1e30}}, 9},
		"a perfect run":   {[][]float64{{0, 0}, {15, 10}}, 15},
	} {
		var groups [][]Series
		for _, values := range c.runs {
			groups = append(groups, []Series{curve("", values...)})
		}
		if got := Ceiling(groups, 5, 20); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func texts(captions []Caption) (texts []string) {
	for _, c := range captions {
		texts = append(texts, c.Text)
	}
	return texts
}

func TestCurvesThatLeaveAreNamedAtTheirEdge(t *testing.T) {
	c := Chart{X: Axis{Max: 2}, Y: Axis{Min: 10, Max: 20}, Series: []Series{curve("in", 50, 15), curve("low", 15, 1)}}
	for _, name := range []string{"a", "b", "c", "d", "e"} {
		c.Series = append(c.Series, curve(name, 15, 99))
	}
	want := []string{"low: 1 ↓", "a: 99 ↑", "b: 99 ↑", "c: 99 ↑", "+2 ↑"}
	if c.Clip(); !c.Clipped || !slices.Equal(texts(c.Captions()), want) {
		t.Errorf("got %q", texts(c.Captions()))
	}
}

func TestALevelsLabelKeepsOutOfTheWayOfCurves(t *testing.T) {
	c := Chart{X: Axis{Min: 1, Max: 3}, Y: Axis{Max: 100}, Levels: []Level{{50, "SVM 50.0%"}}}
	for _, step := range []struct {
		curve  Series
		anchor string
		above  bool
	}{
		{curve("", 90, 90, 90), "end", false},
		{curve("", 45, 45, 45), "end", true},
		{curve("", 90, 80, 52), "middle", true},
	} {
		c.Series = append(c.Series, step.curve)
		if got := c.Captions()[0]; got.Anchor != step.anchor || got.Lines > 0 != step.above {
			t.Errorf("with %v it is at %+v", step.curve.Points, got)
		}
	}
}

func TestNamesOfCurvesThatEndTogetherAreApartAndInOrder(t *testing.T) {
	c := Chart{X: Axis{Max: 1}, Y: Axis{Max: 100}, NamesEnds: true}
	c.Series = []Series{curve("b", 99), curve("c", 100), curve("a", 98)}
	names := c.Captions()
	if !slices.Equal(texts(names), []string{"a", "b", "c"}) || names[2].Y > 1 || names[1].Y-names[0].Y < 0.06 {
		t.Errorf("got %+v", names)
	}
}
