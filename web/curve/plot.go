package curve

import (
	"math"

	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/words"
)

// plot is a pair of axes. x runs from −1 to 1, and y from −reach to reach.
type plot struct {
	scene.Box
	reach float64
}

// headingY is the middle of the line of words above a plot.
const headingY = 11

func newPlot(frame scene.Frame, reach float64) plot {
	const left, top, right, bottom = 32, 26, 6, 4
	return plot{scene.Box{X: left, Y: top, Width: frame.Width - left - right, Height: frame.Height - top - bottom}, reach}
}

// at returns where a sample's value is drawn. One that is out of reach stays at the edge.
func (p plot) at(sample int, y float32) scene.Point {
	share := min(max(float64(y)/p.reach, -1), 1)
	return scene.Point{X: p.X + p.Width*float64(sample)/(Samples-1), Y: p.Y + p.Height*(1-share)/2}
}

func (p plot) sampleAt(at scene.Point) int {
	return min(max(int(math.Round((at.X-p.X)/p.Width*(Samples-1))), 0), Samples-1)
}

func (p plot) valueAt(at scene.Point) float64 { return p.reach * (1 - 2*(at.Y-p.Y)/p.Height) }

func (p plot) line(c *Curve, style scene.Style) scene.Line {
	points := make([]scene.Point, Samples, 2*Samples)
	for i, y := range c {
		points[i] = p.at(i, y)
	}
	return scene.Line{Points: points, Style: style}
}

// band fills the space between two curves.
func (p plot) band(one, other *Curve, fill scene.Colour) scene.Line {
	band := p.line(one, scene.Style{Fill: fill})
	for i := Samples - 1; i >= 0; i-- {
		band.Points = append(band.Points, p.at(i, other[i]))
	}
	return band
}

func (p plot) level(y float32, style scene.Style) scene.Line {
	return scene.Line{Points: []scene.Point{p.at(0, y), p.at(Samples-1, y)}, Style: style}
}

// grid rules the plot at zero, and at a tick on either side.
func (p plot) grid(s *scene.Scene, tick float32) {
	for _, y := range [...]float32{-tick, 0, tick} {
		label := scene.Point{X: p.X - 7, Y: p.at(0, y).Y}
		s.Add(p.level(y, scene.Style{Stroke: scene.Rule}),
			scene.Text{At: label, Words: words.Number("%g", y), Size: 11, Colour: scene.Quiet, Align: scene.Right})
	}
}

// key names a style of line in the heading, from x on.
func key(s *scene.Scene, x float64, style scene.Style, name string) {
	s.Add(scene.Line{Points: []scene.Point{{X: x + 3, Y: headingY}, {X: x + 17, Y: headingY}}, Style: style},
		scene.Text{At: scene.Point{X: x + 25, Y: headingY}, Words: name})
}

// roundBelow returns the largest of …, 0.5, 1, 2, 5, 10, … that is no more than a positive number.
func roundBelow(x float64) float32 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, digit := range [...]float64{5, 2} {
		if digit*power <= x {
			return float32(digit * power)
		}
	}
	return float32(power)
}
