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
	s.Add(scene.Rect{Box: p.Grids[0].Box, Radius: 4, Style: scene.Style{Fill: scene.Well}})
	for i := 1; i < len(p.Layers); i++ {
		p.drawEdges(s, i)
	}
	p.drawInput(s)
	for i := 1; i < len(p.Layers); i++ {
		p.drawLayer(s, i, p.unitsOn(path, i))
	}
	if p.Chosen != nil {
		p.drawPath(s, path)
		p.drawLoupe(s)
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

// drawInput adds the drawing, over the weights of a chosen neuron that sees all of it.
func (p *Picture) drawInput(s *scene.Scene) {
	g := p.Grids[0]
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
	if p.Flow == Resting && p.Chosen == nil {
		opacity = 0
	}
	p.Grids[layer].draw(s, p.shades[layer].Values, func(unit int) float32 {
		if p.Chosen == nil || slices.Contains(lit, unit) {
			return opacity
		}
		return 0.3 * opacity
	})
}
