package inside

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/words"
)

// subject is what a panel is about: a network, and a digit going through it.
// One never changes: other weights or another digit make a new subject.
type subject struct {
	model   *models.Network
	weights protocol.ModelInfo // which the model had at the time
	network *nn.Network        // with those weights, folded

	strokes []ink.Stroke // of the digit, if it was drawn
	frame   ink.Frame    // blank if there is no digit
	trace   nn.Trace
}

func (s *subject) same(other *subject) bool {
	return s.model == other.model && s.weights == other.weights && s.frame == other.frame &&
		slices.EqualFunc(s.strokes, other.strokes, slices.Equal)
}

func (s *subject) blank() bool { return s.frame == ink.Frame{} }

func (s *subject) classes() class.Names { return s.weights.Classes }

// answer returns the label that the network gives to the frame.
func (s *subject) answer() int { return s.classes().Decode(s.trace.Outputs) }

// strongest returns the output that is largest. Where four outputs spell a digit, that is not the answer.
func (s *subject) strongest() int {
	return max(slices.Index(s.trace.Outputs, slices.Max(s.trace.Outputs)), 0)
}

// say words something in one way for a network that reads digits, and in another for other classes.
func (s *subject) say(ofDigits, otherwise words.Phrase) string {
	if s.classes() == class.Digits {
		return tr(ofDigits)
	}
	return tr(otherwise)
}

func (s *subject) stage(layer int) nn.Stage { return s.network.Plan()[layer] }
func (s *subject) lastLayer() int           { return len(s.network.Plan()) - 1 }
func (s *subject) loss() nn.Loss            { return s.network.Architecture().Loss }

func hasWeights(stage nn.Stage) bool { return stage.Products > 0 }

// activation names the function that follows a layer, or is empty.
func (s *subject) activation(layer int) string {
	switch {
	case layer < s.lastLayer():
		return string(inspect.Activation(s.network.Plan(), layer))
	case s.loss() == nn.CrossEntropy:
		return "softmax"
	default:
		return "sigmoid"
	}
}

// layerName returns "conv 8x5, relu" for a layer and the activation after it.
func (s *subject) layerName(layer int) string {
	name := s.stage(layer).String()
	switch activation := s.activation(layer); {
	case activation == "":
		return name
	case layer < s.lastLayer():
		return name + ", " + s.stage(layer+1).String() // which tells its slope, if it has one
	default:
		return name + ", " + activation
	}
}

// firstNeuron returns a layer's first neuron. For a filter, that is the one in the middle.
func (s *subject) firstNeuron(layer int) inspect.Place {
	out := s.stage(layer).Out
	return inspect.Place{Layer: layer, X: out.Width / 2, Y: out.Height / 2}
}

// brief cuts a class's name to what fits in a heading or a cell.
func brief(name string) string { return words.Abridge(name, 18) }
