package plane

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/words"
)

// DrawNetwork draws each neuron as its own picture of the plane, and each weight as an edge.
// The columns share the width equally, as the buttons under them do.
func (p *Player) DrawNetwork(frame scene.Frame) *scene.Scene {
	p.wiring = scene.Box{Width: frame.Width, Height: frame.Height}
	run, s := p.shown(), new(scene.Scene)
	edges := p.edges(run)
	p.drawEdges(s, edges)
	var outlines []scene.Shape
	for column := range p.columns() {
		for row, f := range run.fields(p.small, column) {
			n := Neuron{column, row}
			s.Add(run.image(n, f, p.tile(n), smallSide, 0.6))
			outlines = append(outlines, scene.Rect{Box: p.tile(n), Radius: 2, Style: scene.Style{Stroke: scene.Quiet.Faded(0.7)}})
		}
	}
	s.Add(outlines...)
	if p.pointed != nil {
		s.Add(scene.Rect{Box: p.tile(*p.pointed).Inset(-2), Radius: 4, Style: scene.Style{Stroke: scene.Ink, Thickness: 2}})
	}
	for row, f := range p.Features {
		tile := p.tile(Neuron{0, row})
		at := scene.Point{X: tile.X - 4, Y: tile.Centre().Y}
		s.Add(scene.Text{At: at, Words: f.Label, Size: min(max(tile.Width/2, 11), 15), Align: scene.Right, Serif: true})
	}
	for _, e := range edges {
		if e.to == p.shownNeuron() && (p.pointed != nil || len(p.Layers) == 0) {
			s.Add(label(scene.Point{X: e.From.X + 21, Y: e.From.Y}, words.Number("%.2f", e.weight))...)
		}
	}
	return s
}

// tile returns the box of a neuron's picture.
func (p *Player) tile(n Neuron) scene.Box {
	columns := p.columns()
	width := p.wiring.Width / float64(len(columns))
	pitch := min(p.wiring.Height/float64(slices.Max(columns)), 84)
	side := min(0.82*pitch, 0.44*width, 60)
	pitch = min(p.wiring.Height/float64(columns[n.Column]), 1.6*side)
	box := scene.Square(scene.Point{
		X: width * (float64(n.Column) + 0.5),
		Y: p.wiring.Height/2 + pitch*(float64(n.Row)-float64(columns[n.Column]-1)/2),
	}, side)
	if n.Column == 0 && (p.Uses("sinx") || p.Uses("siny")) {
		box.X = max(box.X, min(32+side/3, 46)) // which leaves room for their long names
	}
	return box
}

// label is small words on a patch that hides what is behind them.
func label(at scene.Point, text string) []scene.Shape {
	const width = 36
	patch := scene.Box{X: at.X - width/2, Y: at.Y - 7, Width: width, Height: 14}
	return []scene.Shape{
		scene.Rect{Box: patch, Radius: 4, Style: scene.Style{Fill: scene.Card.Faded(0.9)}},
		scene.Text{At: at, Words: text, Size: 11, Align: scene.Centre},
	}
}

// edge is a weight, and where it is drawn.
type edge struct {
	scene.Link
	from, to Neuron
	weight   float64
}

func (p *Player) edges(run *Run) (edges []edge) {
	columns := p.columns()
	for column := 1; column < len(columns); column++ {
		weights, _ := run.weightsInto(column)
		for i, w := range weights {
			from, to := Neuron{column - 1, i % columns[column-1]}, Neuron{column, i / columns[column-1]}
			start, end := p.tile(from), p.tile(to)
			link := scene.Link{From: start.Centre(), To: end.Centre()}
			link.From.X, link.To.X = start.Right()+1, end.X-1
			edges = append(edges, edge{link, from, to, float64(w)})
		}
	}
	return edges
}

// drawEdges makes larger weights thicker and darker, in a few grades so that the painter
// can take many at once. While a neuron is pointed at, only its own edges stand out.
func (p *Player) drawEdges(s *scene.Scene, edges []edge) {
	const grades = 8
	// A weight of this size has the middle grade. Many edges are drawn lighter than few, so that they stay apart.
	halfway := 0.5 + 2.5*min(float64(len(edges))/64, 1)
	var groups [2 * grades][]scene.Shape
	for _, e := range edges {
		size := math.Abs(e.weight)
		grade := min(int(grades*size/(size+halfway)), grades-1)
		if p.pointed != nil && e.from != *p.pointed && e.to != *p.pointed {
			grade = 0
		}
		share, sign := float64(grade)/(grades-1), math.Copysign(1, e.weight)
		e.Style = scene.Style{Stroke: scene.Signed(sign * (0.16 + 0.7*share)), Thickness: 0.8 + 3*share*share}
		group := 2*grade + int(sign+1)/2
		groups[group] = append(groups[group], e.Link)
	}
	for _, group := range groups {
		s.Add(group...)
	}
}
