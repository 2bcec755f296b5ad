// Package inspect takes a network apart, to show what it does with one digit.
// Give it a folded network. Pictures are laid out one channel after another.
package inspect

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
)

// Picture is numbers with a shape, one channel after another.
type Picture struct {
	nn.Shape
	Values []float32
}

// PictureOf rearranges values that are laid out as package nn has them.
func PictureOf(shape nn.Shape, values []float32) Picture {
	p, pixels := Picture{shape, make([]float32, len(values))}, shape.Height*shape.Width
	for pixel := range pixels {
		for channel, v := range values[pixel*shape.Channels:][:shape.Channels] {
			p.Values[channel*pixels+pixel] = v
		}
	}
	return p
}

// Place names a neuron. A filter has a neuron at each X and Y.
type Place struct{ Layer, Unit, X, Y int }

// Neuron is the arithmetic of one neuron: Sum = Σ Inputs·Weights + Bias.
type Neuron struct {
	Inputs, Weights, Products Picture
	Bias, Sum, Output         float32
}

// NeuronAt works out a neuron of a dense or conv layer.
func NeuronAt(network *nn.Network, trace nn.Trace, at Place) Neuron {
	plan := network.Plan()
	stage, all := plan[at.Layer], Weights(network, at.Layer)
	patch := stage.Patch()
	n := Neuron{
		Inputs:   Window(stage, PictureOf(stage.In, trace.Values[at.Layer]), at),
		Weights:  Picture{patch, all.Values[at.Unit*patch.Size():][:patch.Size()]},
		Products: Picture{patch, make([]float32, patch.Size())},
		Bias:     network.Param(at.Layer, nn.Bias).Values()[at.Unit],
	}
	n.Sum = n.Bias
	for i, w := range n.Weights.Values {
		n.Products.Values[i] = w * n.Inputs.Values[i]
		n.Sum += n.Products.Values[i]
	}
	n.Output = Activations(plan, trace, at.Layer)[(at.Y*stage.Out.Width+at.X)*stage.Out.Channels+at.Unit]
	return n
}

// Window returns the part of a layer's input that a neuron reads, with zeros for padding. A pool's reads one channel.
func Window(stage nn.Stage, input Picture, at Place) Picture {
	shape, first := stage.Patch(), 0
	if stage.Kind == nn.Pool || stage.Kind == nn.AvgPool {
		shape, first = nn.Shape{Channels: 1, Height: stage.Window, Width: stage.Window}, at.Unit
	}
	border, _ := stage.Padding()
	top, left := at.Y*stage.Step()-border, at.X*stage.Step()-border
	window := Picture{shape, make([]float32, 0, shape.Size())}
	for channel := first; channel < first+shape.Channels; channel++ {
		for y := top; y < top+shape.Height; y++ {
			for x := left; x < left+shape.Width; x++ {
				var v float32
				if x >= 0 && y >= 0 && x < input.Width && y < input.Height {
					v = input.Values[(channel*input.Height+y)*input.Width+x]
				}
				window.Values = append(window.Values, v)
			}
		}
	}
	return window
}

// Activation returns the kind of activation that follows a layer, or "".
func Activation(plan nn.Plan, layer int) nn.Kind {
	if layer+1 < len(plan) && plan[layer+1].Kind.Description().Activation {
		return plan[layer+1].Kind
	}
	return ""
}

// Activations returns a layer's output after the activation that follows it.
func Activations(plan nn.Plan, trace nn.Trace, layer int) []float32 {
	switch {
	case layer == len(plan)-1:
		return trace.Outputs
	case Activation(plan, layer) != "":
		return trace.Values[layer+2]
	default:
		return trace.Values[layer+1]
	}
}

// Weights returns a layer's weights, with each unit's channels one after another.
func Weights(network *nn.Network, layer int) Picture {
	stage := network.Plan()[layer]
	shape := stage.Patch()
	shape.Channels *= stage.Units
	return Picture{shape, network.Param(layer, nn.Weight).Values()}
}

// Without returns a copy of the network in which nothing listens to a hidden
// neuron, or to a filter.
func Without(network *nn.Network, layer, unit int) *nn.Network {
	next := layer + 1 + slices.IndexFunc(network.Plan()[layer+1:], func(s nn.Stage) bool { return s.Products > 0 })
	weights, channels := Weights(network, next), network.Plan()[next].In.Channels
	pixels := weights.Height * weights.Width
	for channel := unit; channel < weights.Channels; channel += channels {
		clear(weights.Values[channel*pixels:][:pixels])
	}
	clone := network.Clone()
	clone.Param(next, nn.Weight).SetValues(weights.Values)
	return clone
}

// Evidence returns how much each pixel speaks for a class, or if negative against
// it: the slope of that class's score over the others', times the pixel's ink.
// Blank pixels keep a little of their slope, to show where ink would count.
func Evidence(network *nn.Network, trace nn.Trace, pixels []byte, label int) []float32 {
	dz := make([]float32, len(trace.Outputs))
	classes := class.Of(network)
	classes.Encode(dz, label)
	neutral := 1 / float32(len(dz)) // the mean of every class's target
	if len(dz) != classes.Len() {
		neutral = 0.5 // for the bits of a digit
	}
	for i := range dz {
		dz[i] -= neutral
	}
	slopes := trace.Backward(dz)[0]
	for i, p := range pixels {
		if slopes[i] *= 0.15 + 0.85*float32(p)/255; network.Architecture().Scaling.Invert {
			slopes[i] = -slopes[i]
		}
	}
	return slopes
}
