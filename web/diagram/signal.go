package diagram

import (
	"math"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
)

// Flow is what a signal consists of.
type Flow int

// The flows.
const (
	Forward  Flow = iota // activations, and edges that are terms w·x
	Backward             // errors δ = ∂C/∂z, and edges that are terms w·δ
	Resting              // there is no input, so edges are weights
)

// Signal is what passes through a network. Each list has an entry for each of its Layers.
type Signal struct {
	*Network
	Flow   Flow
	Values []inspect.Picture
	Edges  [][]Edge // that lead into the layer, the largest first

	shades []inspect.Picture // the values as they are coloured, from −1 to 1
	inputs []inspect.Picture // what the layer's weights multiply
}

// Activations returns the signal of a prediction. Each layer has a scale of its own.
func (n *Network) Activations(trace nn.Trace, flow Flow) *Signal {
	s := n.newSignal(trace, flow)
	for i, layer := range n.Layers[1:] {
		values := inspect.PictureOf(layer.Out, inspect.Activations(n.Source.Plan(), trace, layer.Index))
		full := largest(values.Values)
		switch {
		case i+1 == n.last() || inspect.Activation(n.Source.Plan(), layer.Index) == nn.Sigmoid:
			full = 1
		case layer.Out.Width > 1:
			full *= 0.45 // a map has few peaks
		}
		s.Values, s.shades = append(s.Values, values), append(s.shades, scaled(values, full))
	}
	s.connect()
	return s
}

// Errors returns the signal of backpropagation toward some target outputs. All layers share one scale, so that
// a vanishing gradient fades. A shade is the square root of the error's share of the largest.
func (n *Network) Errors(trace nn.Trace, target []float32) *Signal {
	s := n.newSignal(trace, Backward)
	_, dz := trace.Loss(target)
	gradients := trace.Backward(dz)
	var full float32
	for _, layer := range n.Layers[1:] {
		s.Values = append(s.Values, inspect.PictureOf(layer.Out, gradients[layer.Index+1]))
		full = max(full, largest(gradients[layer.Index+1]))
	}
	for _, values := range s.Values[1:] {
		shades := scaled(values, full)
		for i, share := range shades.Values {
			shades.Values[i] = float32(math.Copysign(math.Sqrt(math.Abs(float64(share))), float64(share)))
		}
		s.shades = append(s.shades, shades)
	}
	s.connect()
	return s
}

func (n *Network) newSignal(trace nn.Trace, flow Flow) *Signal {
	pixels := []inspect.Picture{inspect.PictureOf(n.Layers[0].Out, trace.Values[0])}
	s := &Signal{Network: n, Flow: flow, Values: pixels, shades: make([]inspect.Picture, 1), inputs: make([]inspect.Picture, 1)}
	for _, layer := range n.Layers[1:] {
		s.inputs = append(s.inputs, inspect.PictureOf(layer.In, trace.Values[layer.Index]))
	}
	return s
}

// At returns the value of a neuron.
func (s *Signal) At(at inspect.Place) float32 {
	p := s.Values[s.layerOf(at)]
	return p.Values[(at.Unit*p.Height+at.Y)*p.Width+at.X]
}

// Length returns the Euclidean length of a layer's values.
func (s *Signal) Length(layer int) float64 { return inspect.Length(s.Values[layer].Values) }

// peak returns the neuron that stands for a unit. In a map, that is the one of the greatest magnitude.
func (s *Signal) peak(layer, unit int) inspect.Place {
	p := s.Values[layer]
	cell := strongest(p.Values[unit*p.Height*p.Width:][:p.Height*p.Width])
	return inspect.Place{Layer: s.Layers[layer].Index, Unit: unit, X: cell % p.Width, Y: cell / p.Width}
}

// strongest returns the index of the value of the greatest magnitude.
func strongest(values []float32) (index int) {
	var most float32
	for i, v := range values {
		if v > most || -v > most {
			index, most = i, magnitude(v)
		}
	}
	return index
}

// largest returns the greatest magnitude among values, and never zero.
func largest(values []float32) float32 { return max(inspect.Largest(values), 1e-30) }

func magnitude(v float32) float32 { return float32(math.Abs(float64(v))) }

func scaled(p inspect.Picture, full float32) inspect.Picture {
	shares := make([]float32, len(p.Values))
	for i, v := range p.Values {
		shares[i] = v / full
	}
	return inspect.Picture{Shape: p.Shape, Values: shares}
}
