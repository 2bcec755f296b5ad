package diagram

import (
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/scene"
)

// PlaceAt returns the neuron or the pixel at a point, or near it. An output's name counts as the output.
func (p *Picture) PlaceAt(point scene.Point) (at inspect.Place, ok bool) {
	for _, reach := range []float64{0, 12} {
		for i, g := range p.Grids {
			if g.Inset(-reach).Contains(point) || i == p.last() && p.Labels.Contains(point) {
				at = inspect.Place{Layer: p.Layers[i].Index, Unit: g.unitAt(point)}
				at.X, at.Y = g.Tile(at.Unit).CellAt(g.Shape.Width, g.Shape.Height, point)
				return at, true
			}
		}
	}
	return at, false
}

// Step returns where an arrow key leads: along the signal to the nearest unit of
// another layer, or across it to the next unit. In a map, it leads to the peak.
func (p *Picture) Step(from inspect.Place, dx, dy int) inspect.Place {
	along, across := dx, dy
	if p.Down {
		along, across = dy, dx
	}
	layer := p.layerOf(from)
	if along == 0 {
		units := p.Layers[layer].Out.Channels
		return p.peak(layer, (from.Unit+across+units)%units)
	}
	next := layer + along
	if next < 0 || next > p.last() {
		return from
	}
	if p.Layers[max(layer, next)].isPool() {
		return p.peak(next, from.Unit)
	}
	return p.peak(next, p.Grids[next].unitAt(p.Grids[layer].Tile(from.Unit).Centre()))
}
