package diagram

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
)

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
		if s.Flow == Resting {
			sum = terms[strongest(terms)]
		}
		if magnitude(sum) > r.floor {
			r.add(Edge{From: s.source(layer, to, patch, first+strongest(terms)), To: to, Term: sum})
		}
	}
}

// pooled returns the edge from the strongest cell of a pool's window.
func (s *Signal) pooled(layer int, to inspect.Place) Edge {
	cells := inspect.Window(s.Layers[layer].Stage, s.inputs[layer], to)
	edge := Edge{From: s.source(layer, to, cells.Shape, strongest(cells.Values)), To: to, Term: s.At(to)}
	if s.Flow == Resting {
		edge.Term = 1
	}
	return edge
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
