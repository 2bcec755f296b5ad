package scatter

import (
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/scene"
)

const (
	margin      = 14
	mostStretch = 1.7 // by which one direction may be enlarged beyond the other, to fill the frame
)

// scale says where in a frame the data's x and y lie.
type scale struct {
	box  scene.Box
	x, y chart.Axis
}

func newScale(points []float32, frame scene.Box, hasAxes bool) scale {
	s := scale{frame.Inset(margin), extent(points), extent(points[1:])}
	width, height := s.x.Max-s.x.Min, s.y.Max-s.y.Min
	if hasAxes {
		s.box = scene.Box{X: 48, Y: 32, Width: frame.Width - 48 - margin, Height: frame.Height - 32 - 46} // less their words
		s.x = chart.NewAxis(s.x.Min, s.x.Max, 0, max(int(s.box.Width/60), 4))
		s.y = chart.NewAxis(s.y.Min, s.y.Max, 0, max(int(s.box.Height/36), 4))
		return s
	}
	across, down := s.box.Width/width, s.box.Height/height
	s.box = around(frame.Centre(), width*min(across, mostStretch*down), height*min(down, mostStretch*across))
	return s
}

// extent returns the range of every second number. It is never empty.
func extent(numbers []float32) chart.Axis {
	low, high := numbers[0], numbers[0]
	for i := 0; i < len(numbers); i += 2 {
		low, high = min(low, numbers[i]), max(high, numbers[i])
	}
	if room := 1 + max(low, -low); low == high {
		low, high = low-room, high+room
	}
	return chart.Axis{Min: float64(low), Max: float64(high)}
}

func around(centre scene.Point, width, height float64) scene.Box {
	return scene.Box{X: centre.X - width/2, Y: centre.Y - height/2, Width: width, Height: height}
}

func (s scale) across(x float64) float64 { return s.box.X + s.x.Share(x)*s.box.Width }
func (s scale) down(y float64) float64   { return s.box.Bottom() - s.y.Share(y)*s.box.Height }

func (s scale) place(x, y float32) scene.Point {
	return scene.Point{X: s.across(float64(x)), Y: s.down(float64(y))}
}

func (s scale) drawAxes(picture *scene.Scene, names [2]string) {
	if names[0] == "" {
		return
	}
	b := s.box
	rule := func(from, to scene.Point) {
		picture.Add(scene.Line{Points: []scene.Point{from, to}, Style: scene.Style{Stroke: scene.Rule}})
	}
	write := func(x, y float64, words string, align scene.Align) {
		picture.Add(scene.Text{At: scene.Point{X: x, Y: y}, Words: words, Size: 12, Colour: scene.Quiet, Align: align})
	}
	for _, tick := range s.x.Ticks() {
		x := s.across(tick)
		rule(scene.Point{X: x, Y: b.Y}, scene.Point{X: x, Y: b.Bottom()})
		write(x, b.Bottom()+16, chart.Label(tick), scene.Centre)
	}
	for _, tick := range s.y.Ticks() {
		y := s.down(tick)
		rule(scene.Point{X: b.X, Y: y}, scene.Point{X: b.Right(), Y: y})
		write(b.X-10, y, chart.Label(tick), scene.Right)
	}
	picture.Add(
		scene.Text{At: scene.Point{X: b.Right(), Y: b.Bottom() + 36}, Words: names[0] + " →", Align: scene.Right},
		scene.Text{At: scene.Point{X: 2, Y: b.Y - 22}, Words: "↑ " + names[1]},
	)
}
