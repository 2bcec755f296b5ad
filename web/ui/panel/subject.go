package panel

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Subject is what a panel is about: a network, and a digit going through it.
// One never changes: other weights or another digit make a new subject.
type Subject struct {
	Model   *models.Network
	Weights protocol.ModelInfo // which the model had at the time
	Network *nn.Network        // with those weights, folded

	Strokes []ink.Stroke // of the digit, if it was drawn; only Framing is given them
	Frame   ink.Frame    // blank if there is no digit
	Trace   nn.Trace
}

// Open fetches a network for a subject. It blocks, and lets the page breathe before its caller goes on to draw.
func Open(hub protocol.Caller, id string) (*nn.Network, error) {
	network, err := engine.Open(hub, id)
	if err != nil {
		return nil, err
	}
	defer widget.Breathe()
	return network.Folded(), nil
}

// Same reports whether two subjects would be shown alike.
func (s *Subject) Same(other *Subject) bool {
	return s.Model == other.Model && s.Weights == other.Weights && s.Frame == other.Frame &&
		slices.EqualFunc(s.Strokes, other.Strokes, slices.Equal)
}

// Blank reports whether there is no digit.
func (s *Subject) Blank() bool { return s.Frame == ink.Frame{} }

// Classes returns what the network tells apart.
func (s *Subject) Classes() class.Names { return s.Weights.Classes }

// Answer returns the label that the network gives to the frame.
func (s *Subject) Answer() int { return s.Classes().Decode(s.Trace.Outputs) }

// Strongest returns the output that is largest. Where four outputs spell a digit, that is not the answer.
func (s *Subject) Strongest() int {
	return max(slices.Index(s.Trace.Outputs, slices.Max(s.Trace.Outputs)), 0)
}

// Say words something in one way for a network that reads digits, and in another for other classes.
func (s *Subject) Say(ofDigits, otherwise words.Phrase) string {
	if s.Classes() == class.Digits {
		return tr(ofDigits)
	}
	return tr(otherwise)
}

// Stage returns a layer with its shapes.
func (s *Subject) Stage(layer int) nn.Stage { return s.Network.Plan()[layer] }

// LastLayer returns the index of the output layer.
func (s *Subject) LastLayer() int { return len(s.Network.Plan()) - 1 }

// Loss returns the loss that the network was made for.
func (s *Subject) Loss() nn.Loss { return s.Network.Architecture().Loss }

// HasWeights reports whether a layer has neurons or filters of its own.
func HasWeights(stage nn.Stage) bool { return stage.Products > 0 }

// Activation names the function that follows a layer, or is empty.
func (s *Subject) Activation(layer int) string {
	switch {
	case layer < s.LastLayer():
		return string(inspect.Activation(s.Network.Plan(), layer))
	case s.Loss() == nn.CrossEntropy:
		return "softmax"
	default:
		return "sigmoid"
	}
}

// LayerName returns "conv 8x5, relu" for a layer and the activation after it.
func (s *Subject) LayerName(layer int) string {
	name := s.Stage(layer).String()
	switch activation := s.Activation(layer); {
	case activation == "":
		return name
	case layer < s.LastLayer():
		return name + ", " + s.Stage(layer+1).String() // which tells its slope, if it has one
	default:
		return name + ", " + activation
	}
}

// FirstNeuron returns a layer's first neuron. For a filter, that is the one in the middle.
func (s *Subject) FirstNeuron(layer int) inspect.Place {
	out := s.Stage(layer).Out
	return inspect.Place{Layer: layer, X: out.Width / 2, Y: out.Height / 2}
}

// Brief cuts a class's name to what fits in a heading or a cell.
func Brief(name string) string { return words.Abridge(name, 18) }

// SpellsBits reports whether the outputs are the bits of a digit, and not one for each class.
func (s *Subject) SpellsBits() bool { return len(s.Trace.Outputs) != s.Classes().Len() }

// Share writes how a sigmoid output becomes its class's probability, as "0.843 ÷ 1.62".
// It is empty if the two are within a point of each other, or if the outputs are the bits of a digit.
func (s *Subject) Share(output int) string {
	outputs := s.Trace.Outputs
	if s.SpellsBits() || math.Abs(float64(outputs[output]-s.Classes().Probabilities(outputs)[output])) < 0.01 {
		return ""
	}
	var sum float32
	for _, a := range outputs {
		sum += a
	}
	return words.Number("%.3g", outputs[output]) + " ÷ " + words.Number("%.3g", sum)
}
