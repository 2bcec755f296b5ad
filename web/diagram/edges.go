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
		count := pathWidth
		if i == 1 && s.Layers[i].Kind == nn.Dense {
			count = pathFromPixels
		}
		path[i], neurons = s.largestTerms(i, neurons, count), nil
		for _, edge := range path[i] {
			if !slices.ContainsFunc(neurons, func(n inspect.Place) bool { return n.Unit == edge.From.Unit }) {
				neurons = append(neurons, edge.From)
			}
		}
	}
	return path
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

// largestTerms ranks the terms of some neurons of a layer.
func (s *Signal) largestTerms(layer int, neurons []inspect.Place, count int) []Edge {
	l, r := s.Layers[layer], ranking{count: count}
	var x []float32
	for _, to := range neurons {
		if l.isPool() {
			r.add(s.pooled(layer, to))
			continue
		}
		if x == nil || l.Kind == nn.Conv { // the neurons of a dense layer all have the same inputs
			x = s.window(layer, to)
		}
		s.rankTerms(&r, layer, to, x)
	}
	return r.finish()
}

func (s *Signal) rankTerms(r *ranking, layer int, to inspect.Place, x []float32) {
	l, gain := s.Layers[layer], s.gain(to)
	patch, w := l.Patch(), l.weights[to.Unit*len(x):][:len(x)]
	cells := patch.Height * patch.Width
	if cells == 1 || layer == 1 && l.Kind == nn.Dense {
		for i, v := range x {
			if term := gain * w[i] * v; term > r.floor || -term > r.floor {
				r.add(Edge{From: s.source(layer, to, patch, i), To: to, Term: term})
			}
		}
		return
	}
	terms := make([]float32, cells)
	for first := 0; first < len(x); first += cells {
		var sum float32
		for i := range terms {
			terms[i] = gain * w[first+i] * x[first+i]
			sum += terms[i]
		}
		if magnitude(sum) > r.floor {
			r.add(Edge{From: s.source(layer, to, patch, first+strongest(terms)), To: to, Term: sum})
		}
	}
}

// pooled returns the edge from the strongest cell of a pool's window.
func (s *Signal) pooled(layer int, to inspect.Place) Edge {
	cells := inspect.Window(s.Layers[layer].Stage, s.inputs[layer], to)
	return Edge{From: s.source(layer, to, cells.Shape, strongest(cells.Values)), To: to, Term: s.At(to)}
}

// window returns what a neuron's weights are multiplied by. That is its inputs only when the signal goes forward.
func (s *Signal) window(layer int, to inspect.Place) []float32 {
	if s.Flow == Forward {
		return inspect.Window(s.Layers[layer].Stage, s.inputs[layer], to).Values
	}
	ones := make([]float32, s.Layers[layer].Patch().Size())
	for i := range ones {
		ones[i] = 1
	}
	return ones
}

// gain returns the factor that all of a neuron's terms share: its error, when the signal goes backward.
func (s *Signal) gain(to inspect.Place) float32 {
	if s.Flow == Backward {
		return s.At(to)
	}
	return 1
}

// source returns the neuron that is number i of another's window. For padding, it returns the nearest.
func (s *Signal) source(layer int, to inspect.Place, window nn.Shape, i int) inspect.Place {
	l := s.Layers[layer]
	border, _ := l.Padding()
	from := inspect.Place{Layer: s.Layers[layer-1].Index, Unit: i / (window.Height * window.Width)}
	from.X = min(max(to.X*l.Step()-border+i%window.Width, 0), l.In.Width-1)
	from.Y = min(max(to.Y*l.Step()-border+i/window.Width%window.Height, 0), l.In.Height-1)
	if l.isPool() {
		from.Unit = to.Unit
	}
	return from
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
