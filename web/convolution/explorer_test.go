package convolution

import (
	"math"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/web/scene"
)

func TestPointingAtEachMap(t *testing.T) {
	e := explore(t, "conv 3x5, relu, pool 5, dense 10")
	e.Draw(slide)
	point := func(m, side, x, y int) []Cell {
		e.Point(e.layout.maps[m].Cell(side, side, x, y).Centre())
		return e.pipeline.path(e.cursor())
	}
	if path := point(inputMap, 28, 12, 9); !slices.Equal(path, []Cell{{1, 10, 7}, {2, 10, 7}, {3, 2, 1}}) {
		t.Errorf("a pixel gives %v", path)
	}
	if path := point(2, 24, 23, 3); !slices.Equal(path, []Cell{{1, 23, 3}, {2, 23, 3}}) || !says(e.Draw(slide), "left out") {
		t.Errorf("a cell that no pool covers gives %v", path)
	}
	winner := point(3, 4, 2, 1)[0]
	if sum, pooled := e.trace.Values[1][3*(24*winner.Y+winner.X)], e.trace.Values[3][3*(4+2)]; sum != pooled || sum == 0 {
		t.Errorf("a pooled %v leads to %v, which is %v", pooled, winner, sum)
	}
	if e.Move(-99, 1); e.cursor() != (Cell{featureMap, 0, winner.Y + 1}) {
		t.Errorf("the keys lead from %v to %v", winner, e.cursor())
	}
}

func TestTheFirstDigitHasOneSweepWhichFillsTheMapsInOrder(t *testing.T) {
	e := explore(t, "conv 3x5, tanh, pool 2, dense 10")
	if e.Draw(slide).Moving {
		t.Error("it moves in spite of reduced motion")
	}
	frame, seconds := scene.Frame{Width: 800, Height: 400, Elapsed: 0.05}, 0.0
	for s := e.Draw(frame); s.Moving; s = e.Draw(frame) {
		at := e.cursor()
		if seconds += frame.Elapsed; seconds > 8 || seconds < 1 && at.Y*24+at.X > 3 {
			t.Fatalf("after %v s it is at %v", seconds, at)
		}
		want := channel(e.trace.Values[1], 3, 0)
		clear(want[at.Y*24+at.X+1:])
		checkNear(t, "the feature map", drawnMap(e, s, featureMap), want, 1e-4)
		for i, v := range drawnMap(e, s, lastMap) {
			if known := (i/12*2+1)*24+i%12*2+1 <= at.Y*24+at.X; known != (v != 0) {
				t.Fatalf("at %v, pooled cell %d is %v", at, i, v)
			}
		}
	}
	if e.Show(e.network, e.trace, e.pixels); seconds < 3 || e.Draw(frame).Moving {
		t.Errorf("it took %v s, and playing is %v", seconds, e.Playing())
	}
	e.Toggle()
	e.Draw(scene.Frame{Width: 800, Height: 400, Elapsed: 0.5})
	if e.Toggle(); e.Draw(frame).Moving || e.cursor() != (Cell{featureMap, 1, 0}) {
		t.Errorf("it is paused at %v", e.cursor())
	}
}

// corners returns the outermost points of a shape. A letter is taken to be 0.55 of its size wide.
func corners(shape scene.Shape) []scene.Point {
	var box scene.Box
	switch s := shape.(type) {
	case scene.Line:
		return s.Points
	case scene.Rect:
		box = s.Box
	case scene.Image:
		box = s.Box
	case scene.Circle:
		box = scene.Square(s.Centre, 2*s.Radius)
	case scene.Text:
		width := 0.55 * s.Size * float64(len([]rune(s.Words)))
		box = scene.Box{X: s.At.X - width*float64(s.Align)/2, Y: s.At.Y - s.Size/2, Width: width, Height: s.Size}
	}
	return []scene.Point{{X: box.X, Y: box.Y}, {X: box.Right(), Y: box.Bottom()}}
}

func checkFits(t *testing.T, name string, s *scene.Scene, frame scene.Frame) {
	t.Helper()
	room := scene.Box{Width: frame.Width, Height: max(frame.Height, s.Height)}
	for _, shape := range s.Shapes {
		if slices.ContainsFunc(corners(shape), func(p scene.Point) bool { return !room.Contains(p) }) {
			t.Errorf("%s: a %T at %v leaves %v", name, shape, corners(shape), room)
		}
	}
}

func TestNothingLeavesTheFrameWhateverWasChosen(t *testing.T) {
	sizes := [][2]float64{{290, 100}, {430, 480}, {599, 320}, {600, 320}, {850, 400}, {1500, 320}, {1500, 760}}
	choices := []Choice{{}, {Filter: -4, At: Cell{-1, -5, -5}}, {Filter: 70, At: Cell{9, 99, 99}}, {ByHand: true}}
	for spelling := range networks {
		e := explore(t, spelling)
		for _, size := range sizes {
			for _, choice := range choices {
				e.Choice = choice
				e.Show(e.network, e.trace, e.pixels)
				frame := scene.Frame{Width: size[0], Height: size[1], Still: true}
				checkFits(t, spelling, e.Draw(frame), frame)
				checkFits(t, spelling, e.DrawPicker(frame), frame)
			}
		}
	}
}

func TestANetworkThatHasDivergedCanBeDrawn(t *testing.T) {
	e := explore(t, "conv 1x3, relu, pool 2, dense 10")
	e.network.Param(0, nn.Bias).SetValues([]float32{float32(math.NaN())})
	e.Show(e.network, e.network.Trace(e.pixels), e.pixels)
	checkFits(t, "NaN", e.Draw(slide), slide)
}

func TestTheFirstFilterShownHasTheLeastBias(t *testing.T) {
	seen, e := explore(t, "conv 3x3, dense 10"), New()
	seen.network.Param(0, nn.Bias).SetValues([]float32{-2, 0.5, -1})
	if e.Show(seen.network, seen.trace, seen.pixels); e.Choice.Filter != 1 {
		t.Errorf("it shows filter %d", e.Choice.Filter)
	}
}

func TestEveryFilterCanBePicked(t *testing.T) {
	e, frame := explore(t, "conv 40x3, dense 10"), scene.Frame{Width: 300}
	weights := e.network.Param(0, nn.Weight).Values()
	for filter := 0; filter < 40; {
		s := e.DrawPicker(frame)
		for _, picture := range scene.All[scene.Image](s) {
			e.Pick(frame.Width, picture.Centre())
			checkNear(t, "the picture", picture.Values, weights[9*filter:][:9], 0)
			checkNear(t, "the filter", numbersIn(e.Draw(slide), e.FilterBox()), picture.Values, 0.0051)
			filter++
		}
		e.Pick(frame.Width, scene.All[scene.Text](s)[0].At)
	}
	if e.Choice.Filter != 0 {
		t.Errorf("the last page leads to filter %d", e.Choice.Filter)
	}
}
