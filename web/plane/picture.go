package plane

import "github.com/inkling-nn/inkling/web/scene"

// DrawPlane draws the points over the output, or over the neuron that is pointed at.
func (p *Player) DrawPlane(frame scene.Frame) *scene.Scene {
	const titleHeight, margin = 20, 2
	side := max(min(frame.Width-2*margin, frame.Height-titleHeight-margin), 1)
	p.plot = scene.Box{X: (frame.Width - side) / 2, Y: titleHeight, Width: side, Height: side}
	run, n := p.shown(), p.shownNeuron()
	s := &scene.Scene{Moving: p.Status == Running || p.glide > 0}

	values := run.fields(p.large, n.Column)[n.Row]
	moved := n == p.output() && p.before != nil && run == p.Run
	if moved && !frame.Still {
		// The sums are linear in the weights, so this is the field of the weights part of the way back.
		for i := range values {
			values[i] += float32(p.glide*p.glide) * (p.before[i] - values[i])
		}
	}
	s.Add(run.image(n, values, p.plot, largeSide, 0.22))
	if moved {
		s.Add(p.before.contour(p.plot, largeSide, scene.Style{Stroke: scene.Quiet.Faded(0.5)})...)
	}
	if n == p.output() {
		s.Add(values.contour(p.plot, largeSide, scene.Style{Stroke: scene.Ink, Thickness: 1.5})...)
	}
	s.Add(scene.Rect{Box: p.plot, Style: scene.Style{Stroke: scene.Rule}})

	radius := min(max(side/95, 2.2), 4.5)
	if len(p.Points) <= 50 {
		radius *= 1.5
	}
	p.drawPoints(s, radius)
	if run.corrected >= 0 {
		s.Add(ring(p.placeOf(run.training.points[run.corrected]), radius+5, scene.Ink))
	}
	if p.cursor != nil && p.Set.Name == Hand {
		s.Add(ring(p.placeOf(*p.cursor), side*brush/(2*Reach), scene.Accent))
	}
	s.Add(scene.Text{At: scene.Point{X: p.plot.X, Y: 9}, Words: p.Title(), Size: 12, Colour: scene.Quiet, MaxWidth: side})
	return s
}

// drawPoints draws one kind of point after another, which lets the painter take each kind at once.
func (p *Player) drawPoints(s *scene.Scene, radius float64) {
	for _, kind := range []Point{{Blue: true}, {}, {Blue: true, HeldOut: true}, {HeldOut: true}} {
		for _, point := range p.Points {
			if point.Blue == kind.Blue && point.HeldOut == kind.HeldOut {
				s.Add(dot(p.placeOf(point), radius, scene.Signed(float64(point.sign())), point.HeldOut))
			}
		}
	}
}

// dot is solid for a training point, and hollow for one that is held out.
func dot(at scene.Point, radius float64, colour scene.Colour, heldOut bool) scene.Circle {
	if heldOut {
		hollow := scene.Style{Fill: scene.Card, Stroke: colour, Thickness: 1.2}
		return scene.Circle{Centre: at, Radius: radius - 0.4, Style: hollow}
	}
	return scene.Circle{Centre: at, Radius: radius, Style: scene.Style{Fill: colour}}
}

func ring(at scene.Point, radius float64, colour scene.Colour) scene.Circle {
	return scene.Circle{Centre: at, Radius: radius, Style: scene.Style{Stroke: colour, Thickness: 2}}
}

// placeOf returns where a point is in the picture, and pointAt is its inverse.
func (v *view) placeOf(p Point) scene.Point {
	centre, scale := v.plot.Centre(), v.plot.Width/(2*Reach)
	return scene.Point{X: centre.X + scale*p.X, Y: centre.Y - scale*p.Y}
}

func (v *view) pointAt(at scene.Point) Point {
	centre, scale := v.plot.Centre(), v.plot.Width/(2*Reach)
	return Point{X: (at.X - centre.X) / scale, Y: (centre.Y - at.Y) / scale}
}
