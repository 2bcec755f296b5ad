package curve

import (
	"math"

	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/words"
)

var say = words.Say

var (
	targetStyle = scene.Style{Stroke: scene.Quiet.Faded(0.4), Thickness: 8}
	outputStyle = scene.Style{Stroke: scene.Ink, Thickness: 2.25}
	biasStyle   = scene.Style{Stroke: scene.Quiet, Thickness: 1.5, Dashed: true}
)

// DrawOutput draws the upper picture: the target and the output. A neuron that is singled out is a
// band between the output and what that would be without it.
func (f *Fit) DrawOutput(frame scene.Frame) *scene.Scene {
	p, s := newPlot(frame, 1.15), &scene.Scene{Moving: f.Learning()}
	f.upper = p
	s.Add(scene.Rect{Box: p.Inset(-4), Radius: 8, Style: scene.Style{Fill: scene.Well}})
	p.grid(s, 1)
	key(s, p.X, targetStyle, say("Target"))
	key(s, p.X+88, outputStyle, say("Output"))
	if f.shape != Drawn {
		hint := scene.Point{X: p.Right(), Y: headingY}
		s.Add(scene.Text{At: hint, Words: say("Draw on it"), Colour: scene.Accent, Align: scene.Right})
	}
	if f.chosen != none {
		without := f.shown.Output
		for i, y := range &f.shown.Parts[f.chosen] {
			without[i] -= y
		}
		s.Add(p.band(&f.shown.Output, &without, f.colour(f.chosen).Faded(0.25)))
	}
	s.Add(p.line(&f.target, targetStyle), p.line(&f.shown.Output, outputStyle))
	if f.chosen != none {
		s.Add(dot(p.at(f.pen, f.shown.Output[f.pen]), scene.Ink))
	}
	if f.keyed {
		ring := scene.Style{Stroke: scene.Accent, Thickness: 2}
		s.Add(scene.Circle{Centre: p.at(f.pen, f.target[f.pen]), Radius: 8, Style: ring})
	}
	return s
}

// DrawParts draws the lower picture: what each neuron adds to the output, and the output's bias.
func (f *Fit) DrawParts(frame scene.Frame) *scene.Scene {
	p, s := newPlot(frame, 1.15*f.shown.largest()), new(scene.Scene)
	f.lower = p
	p.grid(s, roundBelow(p.reach/1.1))
	s.Add(scene.Text{At: scene.Point{X: p.X, Y: headingY}, Words: say("What each neuron adds")})
	key(s, p.Right()-62, biasStyle, say("Bias"))
	s.Add(p.level(f.shown.Bias, biasStyle))
	strength := 0.85
	if f.chosen != none {
		strength = 0.25
	}
	for n := range f.shown.Parts {
		s.Add(p.line(&f.shown.Parts[n], scene.Style{Stroke: f.colour(n).Faded(strength), Thickness: 1.5}))
	}
	if f.chosen != none {
		part, colour := &f.shown.Parts[f.chosen], f.colour(f.chosen)
		s.Add(p.band(part, new(Curve), colour.Faded(0.25)), p.line(part, scene.Style{Stroke: colour, Thickness: 3}),
			dot(p.at(f.pen, part[f.pen]), colour))
	}
	return s
}

// colour is that of the sign of a neuron's output weight.
func (f *Fit) colour(neuron int) scene.Colour {
	return scene.Signed(math.Copysign(1, float64(f.shown.Weights[neuron])))
}

func dot(at scene.Point, colour scene.Colour) scene.Circle {
	return scene.Circle{Centre: at, Radius: 4.5, Style: scene.Style{Fill: colour, Stroke: scene.Card}}
}

// largest returns the size of the largest term, but no less than a floor, so that small terms look small.
func (s *Sum) largest() float64 {
	most := max(0.25, s.Bias, -s.Bias)
	for n := range s.Parts {
		left, right := s.Parts[n][0], s.Parts[n][Samples-1] // an activation only rises, so its extremes are at the ends
		most = max(most, left, -left, right, -right)
	}
	return float64(most)
}

// Note says how the output adds up, in numbers if a neuron is singled out.
func (f *Fit) Note() string {
	if f.chosen == none {
		return say("The output is the sum of the coloured lines and the bias. Point at a line to see its share.")
	}
	// The terms are rounded first, so that the sum is right as it is written.
	round := func(v float32) float64 { return math.Round(100*float64(v)) / 100 }
	two := func(v float64) string { return words.Number("%.2f", v) }
	own, bias, output := round(f.shown.Parts[f.chosen][f.pen]), round(f.shown.Bias), round(f.shown.Output[f.pen])
	return say("At x = %s, neuron %d adds %s, the others %s and the bias %s, which makes %s.",
		two(X(f.pen)), f.chosen+1, two(own), two(output-own-bias), two(bias), two(output))
}
