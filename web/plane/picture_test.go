package plane

import (
	"math"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/web/scene"
)

var frame = scene.Frame{Width: 320, Height: 340}

// byHand works out every neuron's value at a place, column by column. The last is the output's sum.
func byHand(p *Player, x, y float64) [][]float64 {
	activate := map[string]func(float64) float64{
		"tanh":    math.Tanh,
		"relu":    func(z float64) float64 { return max(z, 0) },
		"sigmoid": func(z float64) float64 { return 1 / (1 + math.Exp(-z)) },
		"linear":  func(z float64) float64 { return z },
	}[p.Activation]
	columns := [][]float64{{x, y, x * y, math.Sin(2 * y)}}
	for params := p.Network.Params(); len(params) > 0; params = params[2:] {
		in, weights := columns[len(columns)-1], params[0].Values()
		var out []float64
		for neuron, bias := range params[1].Values() {
			z := float64(bias)
			for i, v := range in {
				z += v * float64(weights[neuron*len(in)+i])
			}
			if len(params) > 2 {
				z = activate(z)
			}
			out = append(out, z)
		}
		columns = append(columns, out)
	}
	return columns
}

func trained(t *testing.T, activation string) *Player {
	p := newPlayer(t, "features=x,y,xy,siny&layers=3,2&activation="+activation)
	for range 10 {
		p.StepOnce()
	}
	return p
}

func checkImage(t *testing.T, p *Player, n Neuron, image scene.Image) {
	t.Helper()
	for cell, got := range image.Values {
		at := scene.Box{X: -3, Y: -3, Width: 6, Height: 6}.
			Cell(image.Columns, image.Columns, cell%image.Columns, cell/image.Columns).Centre()
		want := byHand(p, at.X, -at.Y)[n.Column][n.Row]
		if n == p.output() {
			want = 2/(1+math.Exp(-want)) - 1
		}
		if math.Abs(float64(got)-want) > 1e-3 {
			t.Fatalf("%s: %+v shows %g at %+v, but is %g", p.Activation, n, got, at, want)
		}
	}
}

func TestEveryPictureIsItsNeuronsValue(t *testing.T) {
	for _, activation := range activations {
		p := trained(t, activation)
		tiles := scene.All[scene.Image](p.DrawNetwork(frame))
		for column, count := range []int{4, 3, 2, 1} {
			for row := range count {
				checkImage(t, p, Neuron{column, row}, tiles[0])
				p.PointAt(tiles[0].Centre())
				checkImage(t, p, Neuron{column, row}, scene.All[scene.Image](p.DrawPlane(frame))[0])
				tiles = tiles[1:]
			}
		}
	}
}

func TestTheBoundaryIsWherePredictionsChange(t *testing.T) {
	p := trained(t, "tanh")
	pieces := scene.All[scene.Line](p.DrawPlane(frame))
	for _, piece := range pieces {
		at, blue := p.pointAt(piece.Points[0]), 0
		for _, way := range []Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			near := Point{X: at.X + 0.03*way.X, Y: at.Y + 0.03*way.Y}
			if p.Network.Predict(inputs(p.Features, []Point{near}))[0] > 0.5 {
				blue++
			}
		}
		if blue == 0 || blue == 4 {
			t.Fatalf("the prediction does not change at %+v", at)
		}
	}
	if len(pieces) < largeSide {
		t.Errorf("the boundary has only %d pieces", len(pieces))
	}
}

func TestScoresAreThoseOfThePointsAsDrawn(t *testing.T) {
	p := trained(t, "sigmoid")
	var sums [2]struct{ count, right, loss float64 }
	for _, circle := range scene.All[scene.Circle](p.DrawPlane(frame)) {
		sum, colour := &sums[0], circle.Fill
		if circle.Fill == scene.Card {
			sum, colour = &sums[1], circle.Stroke
		}
		at := p.pointAt(circle.Centre)
		probability := 1 / (1 + math.Exp(-byHand(p, at.X, at.Y)[3][0]))
		if colour == scene.Negative {
			probability = 1 - probability
		}
		sum.count, sum.right, sum.loss = sum.count+1, sum.right+math.Round(probability), sum.loss-math.Log(probability)
	}
	for i, got := range []Score{p.Now.Training, p.Now.HeldOut} {
		if s := sums[i]; got.Accuracy != s.right/s.count || math.Abs(got.Loss-s.loss/s.count) > 1e-4 {
			t.Errorf("got %+v for %+v", got, s)
		}
	}
}

func TestEdgesHaveTheSignsAndTheOrderOfTheWeights(t *testing.T) {
	p := newPlayer(t, "layers=2")
	p.Network.Params()[0].SetValues([]float32{0.2, -3, 1, 0})
	links := scene.All[scene.Link](p.DrawNetwork(frame))
	style := func(input, neuron int) scene.Style {
		return links[slices.IndexFunc(links, func(l scene.Link) bool {
			return p.tile(Neuron{0, input}).Inset(-2).Contains(l.From) && p.tile(Neuron{1, neuron}).Inset(-2).Contains(l.To)
		})].Style
	}
	small, large, middle := style(0, 0), style(1, 0), style(0, 1)
	if large.Stroke.CSS != scene.Negative.CSS || middle.Stroke.CSS != scene.Positive.CSS ||
		small.Thickness >= middle.Thickness || middle.Thickness >= large.Thickness {
		t.Errorf("0.2, 1 and −3 are drawn as %+v, %+v and %+v", small, middle, large)
	}
}

func TestPointsArePlacedAndErasedWhereThePointerIs(t *testing.T) {
	p := newPlayer(t, "points=hand")
	plot := scene.All[scene.Image](p.DrawPlane(frame))[0].Box
	topRight := plot.Cell(3, 3, 2, 0).Centre()
	p.Press(topRight, false)
	p.Press(scene.Point{X: topRight.X + 2, Y: topRight.Y}, true)
	p.Press(scene.Point{X: -5}, false)
	p.Tool = Orange
	p.MoveCursor(-2, 4)
	p.PressCursor()
	if p.Text("blue") != "2,2" || p.Text("orange") != "-0.5,-1" {
		t.Fatalf("blue is %q, and orange %q", p.Text("blue"), p.Text("orange"))
	}
	finish(p)
	p.Tool = Erase
	if p.Press(topRight, false); len(p.Points) != 1 || p.Points[0].Blue || p.Status != Running {
		t.Errorf("%s, with %+v", p.Status, p.Points)
	}
}

func TestUnderReducedMotionThePictureWaitsForTheEnd(t *testing.T) {
	p, still := newPlayer(t, ""), scene.Frame{Width: 320, Height: 340, Still: true}
	shading := func() []float32 { return scene.All[scene.Image](p.DrawPlane(still))[0].Values }
	first := shading()
	for p.Toggle(); p.Status == Running; {
		if p.Advance(still); slices.Equal(shading(), first) != (p.Status == Running) {
			t.Fatalf("the picture is wrong while it is %s", p.Status)
		}
	}
}
