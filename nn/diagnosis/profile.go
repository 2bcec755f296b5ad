// Package diagnosis finds out why a network is not learning. [Profile] measures
// its layers, and [Explain] names the cause that the measurements show.
package diagnosis

import (
	"github.com/inkling-nn/inkling/nn"
)

// Layer is the state of one dense or conv layer. In a conv layer, a neuron is a filter.
type Layer struct {
	Layer int `json:"layer"` // its index in the network's plan
	Units int `json:"units"` // how many neurons it has

	// Activation is the one that follows it, if any. The last layer has none here, since its own belongs to the loss.
	Activation nn.Kind `json:"activation,omitempty"`

	Weights     Histogram `json:"weights"`
	Activations Histogram `json:"activations"` // after the activation; for the last layer, the network's outputs

	// Dead is the share of its neurons whose relu, leaky-relu or gelu is positive for no image.
	Dead float64 `json:"dead"`

	// Saturated is the share whose sigmoid or tanh is flat for 95% of the images or more. An output is meant
	// to be near 0 or 1. It counts only if the loss is quadratic, and it is at the same end for every image.
	Saturated float64 `json:"saturated"`
}

const (
	// flat is the share of its steepest slope below which a sigmoid or tanh counts as flat.
	flat = 0.05

	// mostly is the share of the images for which a saturated neuron is flat.
	mostly = 0.95
)

// Images returns how many images to profile a network on: a few hundred,
// or fewer if that would take more than about half a second.
func Images(plan nn.Plan) int {
	const least, most, work = 8, 300, 500_000_000
	return min(max(work/plan.Work(), least), most)
}

// Profile measures each dense or conv layer, first to last, on the pixels of some images. It changes nothing.
func Profile(network *nn.Network, pixels []byte) []Layer {
	probes := probesOf(network)
	// The first pass finds the range of each histogram, and the second fills it.
	eachTrace(network, pixels, probes, (*probe).observe)
	eachTrace(network, pixels, probes, func(p *probe, values []float32) { p.Activations.count(values) })

	layers := make([]Layer, len(probes))
	for i, p := range probes {
		p.Weights = histogramOf(network.Param(p.Layer.Layer, nn.Weight).Values())
		p.Dead, p.Saturated = p.share(p.isDead), p.share(p.isSaturated)
		layers[i] = p.Layer
	}
	return layers
}

// eachTrace shows each probe its layer's activations for every image.
func eachTrace(network *nn.Network, pixels []byte, probes []*probe, show func(*probe, []float32)) {
	for size := network.Architecture().Input.Size(); len(pixels) >= size; pixels = pixels[size:] {
		trace := network.Trace(pixels[:size])
		for _, p := range probes {
			if p.isOutput {
				show(p, trace.Outputs)
			} else {
				show(p, trace.Values[p.source])
			}
		}
	}
}

// probe gathers the activations of one layer.
type probe struct {
	Layer
	source   int     // where they are in a trace's Values
	isOutput bool    // they are its Outputs instead
	squash   nn.Kind // the sigmoid or tanh whose slope multiplies their gradient, if any
	neurons  []neuron
}

// neuron counts the values of one neuron.
type neuron struct {
	values, positive int
	low, high        int // at the flat ends of a sigmoid or tanh
}

func probesOf(network *nn.Network) (probes []*probe) {
	var p *probe
	for i, stage := range network.Plan() {
		switch {
		case stage.Products > 0:
			p = &probe{Layer: Layer{Layer: i, Units: stage.Units}, source: i + 1, neurons: make([]neuron, stage.Units)}
			p.Activations = newHistogram()
			probes = append(probes, p)
		case p == nil || p.Activation != "":
		case stage.Kind == nn.BatchNorm:
			p.source = i + 1
		case stage.Kind.Description().Activation:
			p.source, p.Activation = i+1, stage.Kind
			if stage.Kind == nn.Sigmoid || stage.Kind == nn.Tanh {
				p.squash = stage.Kind
			}
		}
	}
	if p.isOutput = true; network.Architecture().Loss == nn.Quadratic {
		p.squash = nn.Sigmoid
	}
	return probes
}

// observe takes the activations for one image, in which the neurons take turns.
func (p *probe) observe(values []float32) {
	p.Activations.include(values)
	for i, y := range values {
		n := &p.neurons[i%p.Units]
		if n.values++; y > 0 {
			n.positive++
		}
		if p.squash == nn.Sigmoid {
			y = 2*y - 1 // a sigmoid is a tanh that has been halved and raised
		}
		switch {
		case p.squash == "" || 1-y*y >= flat:
		case y < 0:
			n.low++
		default:
			n.high++
		}
	}
}

func (p *probe) isDead(n neuron) bool { return p.Activation.Description().Rectifier && n.positive == 0 }

func (p *probe) isSaturated(n neuron) bool {
	if p.isOutput {
		return max(n.low, n.high) == n.values
	}
	return float64(n.low+n.high) >= mostly*float64(n.values)
}

// share returns the share of the neurons for which something holds.
func (p *probe) share(holds func(neuron) bool) float64 {
	count := 0
	for _, n := range p.neurons {
		if n.values > 0 && holds(n) {
			count++
		}
	}
	return float64(count) / float64(p.Units)
}
