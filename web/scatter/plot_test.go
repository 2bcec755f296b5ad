package scatter

import (
	"math"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/scene"
)

var frame = scene.Frame{Width: 600, Height: 400, Elapsed: 0.1}

// ring returns 100 images on a circle, a class to each tenth of it. Image 7 is misread.
func ring(turn float64) (data Data) {
	for i := range 100 {
		sin, cos := math.Sincos(turn + 2*math.Pi*float64(i)/100)
		data.Points = append(data.Points, float32(cos), float32(sin))
		data.Images.Add(slices.Repeat([]byte{byte(i)}, digit.Pixels), i/10)
	}
	data.Answers = slices.Clone(data.Images.Labels)
	data.Answers[7] = 3
	return data
}

func newPlot(data Data) *Plot {
	p := &Plot{Caption: func(int) []string { return []string{"picked"} }}
	p.Set(data)
	return p
}

func TestEachImageHasAMarkOfItsClassAndEachClassItsName(t *testing.T) {
	s := newPlot(ring(0)).Draw(frame)
	dots, crosses := scene.All[scene.Circle](s), scene.All[scene.Line](s)
	if len(dots) != 99 || len(crosses) != 1 || crosses[0].Stroke != scene.Category(0) || s.Moving {
		t.Fatalf("there are %d dots and %d crosses", len(dots), len(crosses))
	}
	names := scene.All[scene.Text](s)
	for label, name := range names {
		nearest := slices.MinFunc(dots, func(a, b scene.Circle) int {
			return int(100 * (a.Centre.Distance(name.At) - b.Centre.Distance(name.At)))
		})
		if name.Words != string(rune('0'+label)) || nearest.Fill.CSS != scene.Category(label).CSS {
			t.Errorf("%q is on a dot of %s", name.Words, nearest.Fill.CSS)
		}
	}
	if len(names) != 10 {
		t.Errorf("there are %d names", len(names))
	}
}

func TestNamesDoNotCoverEachOtherInAHeap(t *testing.T) {
	data := ring(0)
	clear(data.Points)
	var boxes []scene.Box
	for _, r := range scene.All[scene.Rect](newPlot(data).Draw(frame)) {
		if !isClear(r.Box, boxes) {
			t.Errorf("%v covers another name", r.Box)
		}
		boxes = append(boxes, r.Box)
	}
	if len(boxes) < 5 {
		t.Errorf("there are %d names", len(boxes))
	}
}

func TestPointsGlideAndComeToRestUnlessMotionIsReduced(t *testing.T) {
	first := func(s *scene.Scene) scene.Point { return scene.All[scene.Circle](s)[0].Centre }
	end := first(newPlot(ring(math.Pi)).Draw(frame))
	p := newPlot(ring(0))
	s := p.Draw(frame)
	whole := first(s).Distance(end)
	p.Set(ring(math.Pi))
	for frames, moving := 0, true; moving; frames++ {
		next := p.Draw(frame)
		if step := first(next).Distance(first(s)); step > whole/4 || frames > 10 {
			t.Fatalf("frame %d moves a point by %v of %v", frames, step, whole)
		}
		s, moving = next, next.Moving
	}
	if first(s).Distance(end) > 1e-6 {
		t.Errorf("it rests at %v, want %v", first(s), end)
	}
	p.Set(ring(0))
	if p.Draw(scene.Frame{Width: 600, Height: 400, Still: true}).Moving {
		t.Error("it moves with reduced motion")
	}
}

func TestAPointAgreesWithTheAxes(t *testing.T) {
	p := newPlot(ring(0))
	p.Axes, p.Drawing = [2]string{"x", "y"}, &Drawing{X: 0.5, Y: -1, Pixels: make([]byte, digit.Pixels)}
	s := p.Draw(frame)
	var want scene.Point
	for _, text := range scene.All[scene.Text](s) {
		if text.Words == "0.5" && text.Align == scene.Centre {
			want.X = text.At.X
		} else if text.Words == "−1" && text.Align == scene.Right {
			want.Y = text.At.Y
		}
	}
	if dots := scene.All[scene.Circle](s); dots[len(dots)-1].Centre.Distance(want) > 1e-6 {
		t.Errorf("the drawing is at %v, and its ticks at %v", dots[len(dots)-1].Centre, want)
	}
}

func TestPickingByPointerAndKeys(t *testing.T) {
	p := newPlot(ring(0))
	rightmost := scene.All[scene.Circle](p.Draw(frame))[0].Centre
	want := func(image int) {
		t.Helper()
		pictures := scene.All[scene.Image](p.Draw(frame))
		if got, _ := p.Picked(); got != image || len(pictures) != 1 || pictures[0].Values[0] != float32(image) {
			t.Fatalf("image %d is picked, want %d", got, image)
		}
		if b := pictures[0].Box; b.X < 0 || b.Y < 0 || b.Right() > frame.Width || b.Bottom() > frame.Height {
			t.Errorf("its picture is at %v", b)
		}
	}
	p.PickAt(rightmost)
	want(0)
	p.PickToward(1, 0)
	want(0)
	p.PickToward(0, -1)
	want(1)
	p.PickMistake(-1)
	want(7)
	if !p.PickAt(scene.Point{X: 300, Y: 200}) || p.IsAt(rightmost) {
		t.Error("a point in the gap has picked an image")
	}
}

func TestAPointerPicksOnlyThePicturesThatAreShown(t *testing.T) {
	p := newPlot(ring(0))
	p.Pictures = true
	pictures := scene.All[scene.Image](p.Draw(frame))
	for _, picture := range pictures {
		p.PickAt(scene.Point{X: picture.Centre().X + 6, Y: picture.Centre().Y})
		if got, _ := p.Picked(); float32(got) != picture.Values[0] {
			t.Errorf("the picture of image %v picks %d", picture.Values[0], got)
		}
	}
	if len(pictures) < 10 || len(pictures) == 100 {
		t.Errorf("there are %d pictures", len(pictures))
	}
}
