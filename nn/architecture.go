package nn

import (
	"math"

	"github.com/inkling-nn/inkling/nn/fault"
)

// The largest network that a file or an option may ask for. These keep a run
// within the memory of a browser tab.
const (
	MaxLayers      = 64
	MaxUnits       = 8192
	MaxParameters  = 4_000_000
	MaxActivations = 500_000
)

// Limits bounds the size of a network.
type Limits struct {
	Layers      int
	Units       int // neurons or filters in a layer
	Parameters  int // weights and biases
	Activations int // numbers that one example makes, in all layers together
}

var (
	// TabLimits apply to what users give the page, the API and the command line.
	TabLimits = Limits{Layers: MaxLayers, Units: MaxUnits, Parameters: MaxParameters, Activations: MaxActivations}

	// LibraryLimits apply to every network. They keep its sizes from overflowing.
	LibraryLimits = Limits{Layers: 2000, Units: 1 << 28, Parameters: 1 << 30, Activations: 1 << 28}
)

// Architecture is everything about a network except its weights.
type Architecture struct {
	Input   Shape
	Layers  Layers
	Loss    Loss    // which also gives the last layer its activation
	Scaling Scaling // for a network that takes pixels

	// These are for a network that reads handwriting, and change none of its arithmetic.
	Classes []string // the name of each output; nil for digits. See package class.
	Framing string   // how its images were framed; empty if as MNIST's were. See package ink.
}

// Stage is one layer in its place.
type Stage struct {
	Layer
	In, Out    Shape
	Parameters int // that training changes
	Products   int // multiplications by a weight, for one example
}

// Plan is the stages of a network, from input to output.
type Plan []Stage

// Plan works out each layer's shapes and size, or says why the network cannot be
// built; the plan then goes as far as it could. It allocates no weights.
func (a Architecture) Plan() (Plan, error) { return LibraryLimits.Plan(a) }

// Plan is [Architecture.Plan] for a network that must keep within the limits.
func (most Limits) Plan(a Architecture) (Plan, error) {
	if err := a.check(most); err != nil {
		return nil, err
	}
	plan := make(Plan, 0, len(a.Layers))
	in, parameters, activations := a.Input, 0, a.Input.Size()
	for i, l := range a.Layers {
		stage, err := most.Place(l, in)
		if err != nil {
			return plan, fault.New("in-layer", "layer %d (%s): %w", i+1, l, err)
		}
		plan, in = append(plan, stage), stage.Out
		if parameters += stage.Parameters; parameters > most.Parameters {
			return plan, fault.New("too-many-parameters",
				"layer %d (%s) brings the network to %d parameters; the limit is %d", i+1, l, parameters, most.Parameters)
		}
		if activations += stage.Out.Size(); activations > most.Activations {
			return plan, fault.New("too-many-activations",
				"layer %d (%s) brings the network to %d values for each image; the limit is %d",
				i+1, l, activations, most.Activations)
		}
	}
	if last := a.Layers[len(a.Layers)-1]; last.Kind != Dense {
		return plan, fault.New("last-layer-not-dense",
			"the last layer is %q, but must be dense; the loss adds its activation", last)
	}
	return plan, nil
}

func (a Architecture) check(most Limits) error {
	in, s := a.Input, a.Scaling
	size := float64(in.Channels) * float64(in.Height) * float64(in.Width) // which cannot overflow
	switch {
	case min(in.Channels, in.Height, in.Width) < 1 || size > float64(most.Activations):
		return fault.New("input-size", "the input is %v, but must have from 1 to %d values", in, most.Activations)
	case len(a.Layers) == 0 || len(a.Layers) > most.Layers:
		return fault.New("layer-count", "there are %d layers, but there must be from 1 to %d", len(a.Layers), most.Layers)
	case !finite(s.Mean) || !finite(s.Deviation) || s.Deviation < 0:
		return fault.New("bad-scaling", "the input's mean must be a finite number, and its deviation a positive one")
	}
	return oneOf("loss", a.Loss, Losses)
}

// Place works out one layer's output and size, for an input of this shape.
func (most Limits) Place(l Layer, in Shape) (Stage, error) {
	if err := l.check(in, most); err != nil {
		return Stage{}, err
	}
	stage := Stage{Layer: l, In: in, Out: l.output(in)}
	switch {
	case l.Kind.Uses(UnitsField):
		weights := stage.Patch().Size() * l.Units
		stage.Parameters, stage.Products = weights+l.Units, weights*stage.Out.Height*stage.Out.Width
	case l.Kind == BatchNorm:
		stage.Parameters = 2 * in.Channels
	}
	return stage, nil
}

// check says what is wrong with the layer's fields, for an input of this shape.
func (l Layer) check(in Shape, most Limits) error {
	uses, window := l.Kind.Uses, "window"
	if l.Kind == Conv {
		window = "filter"
	}
	switch {
	case l.Kind == Conv && (l.Units < 1 || l.Units > most.Units):
		return fault.New("filter-count", "it needs from 1 to %d filters", most.Units)
	case uses(UnitsField) && (l.Units < 1 || l.Units > most.Units):
		return fault.New("neuron-count", "it needs from 1 to %d neurons", most.Units)
	case uses(WindowField) && l.Window < 1:
		return fault.New("window-too-small", "its %s must be at least 1 pixel wide", window)
	case uses(WindowField) && l.Window > min(in.Height, in.Width):
		return fault.New("window-too-large", "its %d×%d %s is larger than its %d×%d input",
			l.Window, l.Window, window, in.Height, in.Width)
	case uses(StrideField) && l.Step() < 1:
		return fault.New("bad-stride", "its stride must be at least 1")
	case uses(RateField) && !(l.Rate >= 0 && l.Rate < 1):
		return fault.New("bad-dropout", "the share to drop must be at least 0 and less than 1")
	case uses(SlopeField) && !(l.Slope > 0 && l.Slope < 1):
		return fault.New("bad-slope", "its slope must be more than 0 and less than 1")
	}
	_, err := l.Kind.lookUp()
	return err
}

// output returns the shape that the layer makes of its input: a channel for each
// unit, and a pixel for each place where the whole window fits.
func (l Layer) output(in Shape) Shape {
	out := in
	if l.Kind.Uses(UnitsField) {
		out = Vector(l.Units)
	}
	if l.Kind.Uses(WindowField) {
		before, after := l.Padding()
		out.Height = (before+in.Height+after-l.Window)/l.Step() + 1
		out.Width = (before+in.Width+after-l.Window)/l.Step() + 1
	}
	return out
}

// Patch returns the part of the input that one neuron sees.
func (s Stage) Patch() Shape {
	if s.Kind == Conv {
		return Shape{s.In.Channels, s.Window, s.Window}
	}
	return s.In
}

// Outputs returns how many numbers the network gives for one example.
func (p Plan) Outputs() int { return p[len(p)-1].Units }

// Parameters returns how many numbers training changes.
func (p Plan) Parameters() int { return p.sum(func(s Stage) int { return s.Parameters }) }

// Products returns how many multiplications by a weight one example takes.
func (p Plan) Products() int { return p.sum(func(s Stage) int { return s.Products }) }

func (p Plan) activations() int {
	return p[0].In.Size() + p.sum(func(s Stage) int { return s.Out.Size() })
}

func (p Plan) sum(of func(Stage) int) (total int) {
	for _, s := range p {
		total += of(s)
	}
	return total
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }
