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
			s.Add(run.image(n, f, p.tile(n), smallSide, 0.75))
			outlines = append(outlines, scene.Rect{Box: p.tile(n), Radius: 2, Style: scene.Style{Stroke: scene.Quiet}})
		}
	}
	s.Add(outlines...)
	if p.pointed != nil {
		s.Add(scene.Rect{Box: p.tile(*p.pointed).Inset(-2), Radius: 4, Style: scene.Style{Stroke: scene.Ink, Thickness: 2}})
	}
	p.nameInputs(s)
	for _, e := range edges {
		if e.to == p.shownNeuron() && (p.pointed != nil || len(p.Layers) == 0) {
			s.Add(label(scene.Point{X: e.From.X + 20, Y: e.From.Y}, 34, words.Number("%.2f", e.weight))...)
		}
	}
	return s
}

// tile returns the box of a neuron's picture.
func (p *Player) tile(n Neuron) scene.Box {
	columns := p.columns()
	width := p.wiring.Width / float64(len(columns))
	pitch := min(p.wiring.Height/float64(slices.Max(columns)), 84)
	side := min(0.8*pitch, 0.52*width, 56)
	pitch = min(p.wiring.Height/float64(columns[n.Column]), 1.6*side)
	return scene.Square(scene.Point{
		X: width * (float64(n.Column) + 0.5),
		Y: p.wiring.Height/2 + pitch*(float64(n.Row)-float64(columns[n.Column]-1)/2),
	}, side)
}

// nameInputs writes each input's name to its left, or over it where there is no room.
func (p *Player) nameInputs(s *scene.Scene) {
	for row, f := range p.Features {
		tile, width := p.tile(Neuron{0, row}), 6*float64(len([]rune(f.Label)))+4
		if at := tile.Centre(); tile.X >= width+2 {
			s.Add(scene.Text{At: scene.Point{X: tile.X - 5, Y: at.Y}, Words: f.Label, Align: scene.Right, Serif: true})
		} else {
			s.Add(label(at, width, f.Label)...)
		}
	}
}

// label is small words on a patch that hides what is behind them.
func label(at scene.Point, width float64, text string) []scene.Shape {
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
			link := scene.Link{From: scene.Point{X: start.Right(), Y: start.Centre().Y}, To: scene.Point{X: end.X, Y: end.Centre().Y}}
			edges = append(edges, edge{link, from, to, float64(w)})
		}
	}
	return edges
}

// drawEdges makes larger weights thicker and darker, in a few grades so that the painter
// can take many at once. While a neuron is pointed at, only its own edges stand out.
func (p *Player) drawEdges(s *scene.Scene, edges []edge) {
	const grades, halfway = 8, 2 // a weight of halfway has the middle grade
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
