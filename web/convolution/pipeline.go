// Package convolution follows one filter over one image: the convolution itself, and then an activation
// and a pool. It works out the numbers with package nn, and draws them as a scene.
package convolution

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// The maps of a pipeline. Step i turns map i into map i+1.
const (
	inputMap = iota
	featureMap
	lastMap = 3
)

// Pipeline is an image going through three steps: one filter, and then an activation and a pool in either order.
type Pipeline struct {
	network *nn.Network // those steps, and the dense layer that every network must end in
	trace   nn.Trace

	supposed int      // how many of the last steps are examples, which the filter's own network lacks
	before   nn.Layer // that makes the input in that network; zero if the input is the image
	next     nn.Layer // that comes in place of the examples
}

// FirstLayer returns the index of a network's first convolution, or −1 if it has none that slides over the image.
func FirstLayer(plan nn.Plan) int {
	if i := slices.IndexFunc(plan, func(s nn.Stage) bool { return s.Products > 0 }); plan[i].Kind == nn.Conv {
		return i
	}
	return -1
}

// Learned follows a filter of a folded network's first convolution, which it must have.
func Learned(network *nn.Network, trace nn.Trace, filter int) *Pipeline {
	plan := network.Plan()
	layer := FirstLayer(plan)
	steps := nn.Layers{plan[layer].Layer}
	steps[0].Units = 1
	for _, s := range plan[layer+1:] {
		if !wants(steps, s.Layer) {
			break
		}
		steps = append(steps, s.Layer)
	}
	neuron := inspect.NeuronAt(network, trace, inspect.Place{Layer: layer, Unit: filter})
	p := run(plan[layer].In, trace.Values[layer], complete(steps, plan[layer].Out), neuron.Weights.Values, neuron.Bias)
	p.supposed, p.next = lastMap-len(steps), plan[layer+len(steps)].Layer
	if layer > 0 {
		p.before = plan[layer-1].Layer
	}
	return p
}

// HandMade follows a 3×3 filter with no bias, over pixels that it scales from 0 for paper to 1 for ink.
func HandMade(pixels []byte, weights Weights) *Pipeline {
	x := make([]float32, len(pixels))
	for i, pixel := range pixels {
		x[i] = float32(pixel) / 255
	}
	steps := nn.Layers{{Kind: nn.Conv, Units: 1, Window: 3}, {Kind: nn.Relu}, {Kind: nn.Pool, Window: 2}}
	return run(digit.Shape, x, steps, weights[:], 0)
}

func isPool(l nn.Layer) bool       { return l.Kind == nn.Pool || l.Kind == nn.AvgPool }
func isActivation(l nn.Layer) bool { return l.Kind.Description().Activation }

// wants reports whether a layer is the activation or the pool that some steps still lack.
func wants(steps nn.Layers, l nn.Layer) bool {
	return isPool(l) && !slices.ContainsFunc(steps, isPool) ||
		isActivation(l) && !slices.ContainsFunc(steps, isActivation)
}

// complete adds the usual activation and pool to steps that lack them. features is the shape that the filter makes.
func complete(steps nn.Layers, features nn.Shape) nn.Layers {
	for _, usual := range []nn.Layer{{Kind: nn.Relu}, {Kind: nn.Pool, Window: min(2, features.Width)}} {
		if wants(steps, usual) {
			steps = append(steps, usual)
		}
	}
	return steps
}

// build returns a network that begins with some steps, each of which must fit its input.
func build(in nn.Shape, steps nn.Layers) *nn.Network {
	steps = append(steps, nn.Layer{Kind: nn.Dense, Units: 1})
	network, err := nn.New(nn.Architecture{Input: in, Layers: steps, Loss: nn.Quadratic})
	if err != nil {
		panic(err)
	}
	return network
}

func run(in nn.Shape, x []float32, steps nn.Layers, weights []float32, bias float32) *Pipeline {
	network := build(in, steps)
	network.Param(0, nn.Weight).SetValues(weights)
	network.Param(0, nn.Bias).SetValues([]float32{bias})
	return &Pipeline{network: network, trace: network.TraceNumbers(x)}
}

func (p *Pipeline) step(i int) nn.Stage { return p.network.Plan()[i] }

// isSupposed reports whether a map is made by a step that the filter's network lacks.
func (p *Pipeline) isSupposed(m int) bool { return m > lastMap-p.supposed }

// side returns the width of a map, which is also its height.
func (p *Pipeline) side(m int) int { return p.step(m).In.Width }

func (p *Pipeline) value(c Cell) float32 { return p.trace.Values[c.Map][c.Y*p.side(c.Map)+c.X] }

// neuron returns the arithmetic of a cell of the feature map.
func (p *Pipeline) neuron(c Cell) inspect.Neuron {
	return inspect.NeuronAt(p.network, p.trace, inspect.Place{X: c.X, Y: c.Y})
}

// full returns the value that has the strongest colour in a map. A pool keeps the scale of its input.
func (p *Pipeline) full(m int) float32 {
	if m > featureMap && isPool(p.step(m-1).Layer) {
		return p.full(m - 1)
	}
	return max(largest(p.trace.Values[m]), 0.1) // so that a map of next to nothing is pale
}

// largest returns the greatest magnitude among values, or 1 if they are all zero.
func largest(values []float32) float32 { return cmp.Or(inspect.Largest(values), 1) }
