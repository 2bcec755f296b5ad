package diagram

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
)

// Edge is a term of a neuron's sum. The terms that come from one map are added up to make one edge,
// which starts at the largest of them. An edge into a pool has the pool's value as its term.
type Edge struct {
	From, To inspect.Place
	Term     float32
	Strength float64 // with which it is drawn, from 0 to 1
}

// How many edges lead into a layer.
const (
	edgesIntoDense = 160
	edgesIntoMaps  = 64

	pathWidth      = 10 // on a path
	pathFromPixels = 70
)

// connect finds the largest terms of each layer.
func (s *Signal) connect() {
	s.Edges = make([][]Edge, len(s.Layers))
	for i := 1; i < len(s.Layers); i++ {
		neurons, count := make([]inspect.Place, s.Layers[i].Out.Channels), edgesIntoMaps
		for unit := range neurons {
			neurons[unit] = s.peak(i, unit)
		}
		if s.Layers[i].Kind == nn.Dense && (i == 1 || s.Layers[i].In.Width == 1) {
			count = edgesIntoDense
		}
		s.Edges[i] = s.largestTerms(i, neurons, count)
	}
	if s.Flow == Backward {
		shareScale(s.Edges)
	}
}

// Path returns what feeds a neuron, for each layer: its own largest terms, then the largest terms of the neurons
// that those come from, and so on back to the pixels. The path of a pixel is its largest terms in a dense layer.
func (s *Signal) Path(to inspect.Place) [][]Edge {
	path, neurons := make([][]Edge, len(s.Layers)), []inspect.Place{to}
	if to.Layer == Input && s.Layers[1].Kind == nn.Dense {
		path[1] = s.termsOfPixel(to)
	}
	for i := s.layerOf(to); i > 0; i-- {
		path[i], neurons = s.termsOf(i, neurons), nil
		for _, edge := range path[i] {
			if !slices.ContainsFunc(neurons, func(n inspect.Place) bool { return n.Unit == edge.From.Unit }) {
				neurons = append(neurons, edge.From)
			}
		}
	}
	return path
}

// termsOf returns one layer of a path.
func (s *Signal) termsOf(layer int, neurons []inspect.Place) []Edge {
	if layer == 1 && s.Layers[layer].Kind == nn.Dense {
		return s.largestTerms(layer, neurons, pathFromPixels)
	}
	return s.largestTerms(layer, neurons, pathWidth)
}

func (s *Signal) termsOfPixel(pixel inspect.Place) []Edge {
	layer, r := s.Layers[1], ranking{count: pathWidth}
	i := pixel.Y*layer.In.Width + pixel.X
	x := s.window(1, inspect.Place{})[i]
	for unit := range layer.Units {
		to := inspect.Place{Layer: layer.Index, Unit: unit}
		r.add(Edge{From: pixel, To: to, Term: s.gain(to) * x * layer.weights[unit*layer.In.Size()+i]})
	}
	return r.finish()
}

// shareScale weakens each layer's edges by how far its largest term falls short of the largest of all.
func shareScale(layers [][]Edge) {
	var full float32
	for _, edges := range layers {
		if len(edges) > 0 {
			full = max(full, magnitude(edges[0].Term))
		}
	}
	for _, edges := range layers {
		for i := range edges {
			edges[i].Strength *= math.Sqrt(float64(magnitude(edges[0].Term) / full))
		}
	}
}
