package diagram

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/scene"
)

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

// drawLoupe enlarges the chosen map, on a scale of its own.
func (p *Picture) drawLoupe(s *scene.Scene) {
	layer := p.layerOf(*p.Chosen)
	shape := p.Layers[layer].Out
	if layer == 0 || shape.Width == 1 || p.Loupe.Width == 0 {
		return
	}
	values := p.Values[layer].Values[p.Chosen.Unit*shape.Height*shape.Width:][:shape.Height*shape.Width]
	cell := p.Loupe.Cell(shape.Width, shape.Height, p.Chosen.X, p.Chosen.Y)
	above := scene.Point{X: p.Loupe.Centre().X, Y: p.Loupe.Y - 9}
	s.Add(
		scene.Rect{Box: p.Loupe, Style: scene.Style{Fill: scene.Well, Stroke: scene.Quiet}},
		scene.Image{Box: p.Loupe, Columns: shape.Width, Values: values, Full: largest(values)},
		scene.Rect{Box: cell.Inset(-1), Radius: 1, Style: scene.Style{Stroke: scene.Ink, Thickness: 1.5}},
		scene.Text{At: above, Words: p.Legend.Chosen, Size: 11, Colour: scene.Quiet, Align: scene.Centre},
	)
}
