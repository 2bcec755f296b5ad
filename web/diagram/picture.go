package diagram

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/scene"
)

// Picture is everything that a diagram shows at one moment.
type Picture struct {
	*Signal
	Layout
	Legend Legend
	Pixels []byte
	Chosen *inspect.Place // whose path is lit; may be nil

	// Remaining is the share of its way that the signal has yet to go. It is 0 unless the signal is being played.
	Remaining float64
}

// Seconds returns how long the signal takes to be played.
func (n *Network) Seconds() float64 { return min(1+0.5*float64(n.last()), 4.8) }

// Scene draws the picture.
func (p *Picture) Scene() *scene.Scene {
	s := &scene.Scene{Height: p.Height, Moving: p.Remaining > 0}
	var path [][]Edge
	if p.Chosen != nil {
		path = p.Path(*p.Chosen)
	}
	p.drawInput(s)
	for i := 1; i < len(p.Layers); i++ {
		p.drawEdges(s, i)
	}
	for i := 1; i < len(p.Layers); i++ {
		p.drawLayer(s, i, p.unitsOn(path, i))
	}
	if p.Chosen != nil {
		p.drawPath(s, path)
	}
	p.drawWords(s)
	return s
}

// crossed returns how much of the gap before a layer the signal has crossed, from 0 to 1.
func (p *Picture) crossed(layer int) float64 { return min(max(p.past(layer), 0), 1) }

// past returns how many gaps the signal has travelled since it entered the one before a layer.
func (p *Picture) past(layer int) float64 {
	gaps := layer - 1
	if p.Flow == Backward {
		gaps = p.last() - layer
	}
	return (1-p.Remaining)*(float64(p.last())+0.3) - float64(gaps)
}

// arrived returns how far a layer has lit up, from 0 to 1. It starts just before the signal gets there.
func (p *Picture) arrived(layer int) float64 {
	if p.Flow == Backward {
		layer++
	}
	return min(max((p.past(layer)-0.85)/0.35, 0), 1)
}

func (p *Picture) drawInput(s *scene.Scene) {
	g := p.Grids[0]
	s.Add(scene.Rect{Box: g.Box, Radius: 4, Style: scene.Style{Fill: scene.Well}})
	ink := scene.Ink
	if first := p.Layers[1]; p.Chosen != nil && p.Chosen.Layer == first.Index && first.Kind == nn.Dense {
		weights := first.weights[p.Chosen.Unit*first.In.Size():][:first.In.Size()]
		s.Add(scene.Image{Box: g.Box, Columns: g.Shape.Width, Values: weights, Full: 1.2 * largest(weights)})
		ink = ink.Faded(0.55)
	}
	s.Add(scene.Drawing(g.Box, g.Shape.Width, p.Pixels, ink))
}

func (p *Picture) drawLayer(s *scene.Scene, layer int, lit []int) {
	opacity := float32(p.arrived(layer))
	if p.Flow == Resting {
		opacity *= 0.15
	}
	p.Grids[layer].draw(s, p.shades[layer].Values, func(unit int) float32 {
		if p.Chosen == nil || slices.Contains(lit, unit) {
			return opacity
		}
		return 0.3 * opacity
	})
}

// unitsOn returns the units of a layer that are on a path.
func (p *Picture) unitsOn(path [][]Edge, layer int) (units []int) {
	if p.Chosen == nil {
		return nil
	}
	if p.Chosen.Layer == p.Layers[layer].Index {
		return []int{p.Chosen.Unit}
	}
	for _, edges := range path {
		for _, e := range edges {
			for _, end := range []inspect.Place{e.From, e.To} {
				if end.Layer == p.Layers[layer].Index && !slices.Contains(units, end.Unit) {
					units = append(units, end.Unit)
				}
			}
		}
	}
	return units
}

// drawPath adds the edges that feed the chosen neuron, a frame around each map on the way, and its receptive field.
func (p *Picture) drawPath(s *scene.Scene, path [][]Edge) {
	chosen := p.layerOf(*p.Chosen)
	for layer := 1; layer <= chosen; layer++ {
		if g := p.Grids[layer]; !g.hasDiscs() {
			for _, unit := range p.unitsOn(path, layer) {
				s.Add(scene.Rect{Box: g.Tile(unit), Radius: 1, Style: scene.Style{Stroke: scene.Quiet}})
			}
		}
	}
	for layer, edges := range path {
		p.drawLinks(s, layer, edges, litPen)
	}
	for _, box := range p.Field() {
		s.Add(scene.Rect{Box: box, Style: fieldStyle})
	}
	ring := scene.Rect{Box: p.Grids[chosen].Spot(*p.Chosen).Inset(-2), Radius: 2}
	if p.Grids[chosen].hasDiscs() {
		ring.Radius = ring.Width
	}
	ring.Style = scene.Style{Stroke: scene.Ink, Thickness: 1.8}
	s.Add(ring)
}

var fieldStyle = scene.Style{Fill: scene.Accent.Faded(0.16), Stroke: scene.Accent, Thickness: 2}

// Field returns the pixels that can change the chosen neuron, as boxes on the input. A dense layer sees them all, and has none.
func (p *Picture) Field() (boxes []scene.Box) {
	if p.Chosen.Layer == Input || p.Layers[p.layerOf(*p.Chosen)].Kind == nn.Dense {
		return nil
	}
	field := inspect.FieldOf(p.Source.Plan(), *p.Chosen, 0)
	for _, rows := range inspect.Runs(field.Rows) {
		for _, columns := range inspect.Runs(field.Columns) {
			box := p.Grids[0].Spot(inspect.Place{X: columns.From, Y: rows.From})
			box.Width *= float64(columns.To - columns.From)
			box.Height *= float64(rows.To - rows.From)
			boxes = append(boxes, box)
		}
	}
	return boxes
}
