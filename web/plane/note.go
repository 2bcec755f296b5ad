package plane

import (
	"math"
	"strconv"

	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Note says what is happening, or how the run has ended. It does not change while the run goes on.
func (p *Player) Note() string {
	switch {
	case len(p.Points) == 0:
		return tr("Press or drag on the plane to place points of both colours.")
	case !p.CanLearn():
		return tr("Every point is held out, so there is nothing to learn from.")
	case p.Status == Diverged:
		return tr("The loss blew up, so the weights are back at their start. Try a smaller step size.")
	case p.Rule == Perceptron:
		return p.perceptronNote()
	case p.Status == Ready:
		return tr("Press Play, and the network learns to tell blue from orange.")
	case p.Status == Running:
		return tr("Learning. Point at a neuron to see what it responds to.")
	case p.Status == Paused:
		return tr("Paused after %s.", p.stepsText())
	case p.Status == Unsettled:
		return tr("It has not settled in %s. Press Play to go on.", p.stepsText())
	case p.Now.Training.Accuracy == 1:
		return tr("It has learned every training point, and stopped after %s.", p.stepsText())
	case p.straight():
		return tr("Stuck at %s: this network can only draw a straight line.", percent(p.Now.Training.Accuracy))
	}
	return tr("The loss has stopped falling, with %s of the training points right.", percent(p.Now.Training.Accuracy))
}

func (p *Player) perceptronNote() string {
	switch {
	case p.Status == Ready:
		return tr("The perceptron learns from one mistake at a time. Press Step or Play.")
	case p.Status == Converged:
		return tr("It has converged: after %s, every training point is right.", p.stepsText())
	case p.Status == Inseparable && p.straight():
		return tr("No straight line separates these points, so the perceptron will never converge.")
	case p.Status == Inseparable:
		return tr("No weights on these inputs separate the points, so the perceptron will never converge.")
	case p.Status == Unsettled:
		return tr("These points can be separated, but only just. Press Play to go on.")
	}
	return tr("Each step takes a point that is wrong (ringed), and moves the boundary to suit it better.")
}

// straight reports whether the network's output is a linear function of the coordinates.
func (s Settings) straight() bool {
	for _, f := range s.Features {
		if f.Name != "x" && f.Name != "y" {
			return false
		}
	}
	return len(s.Layers) == 0 || s.Activation == linear
}

func (r *Run) stepsText() string {
	if r.Rule == Perceptron {
		return words.Plural(r.Now.Steps, "%s correction", "%s corrections")
	}
	return words.Epochs(r.Now.Steps)
}

// percent writes an accuracy, which is 100% only if no point is wrong.
func percent(accuracy float64) string {
	if accuracy == 1 {
		return "100%"
	}
	return strconv.Itoa(min(int(math.Round(100*accuracy)), 99)) + "%"
}

// Scores is the progress in words.
func (r *Run) Scores() string {
	text := r.stepsText()
	for _, s := range r.series() {
		score := s.of(r.Now)
		text += "; " + tr("%s: %s right, loss %s", tr(s.name), percent(score.Accuracy), lossText(score.Loss))
	}
	return text
}

func lossText(loss float64) string { return words.Number("%.3f", loss) }

// Title names what the large picture shows.
func (p *Player) Title() string {
	n := p.shownNeuron()
	if n.Column == 0 {
		return tr("Input %s", p.Features[n.Row].Label)
	}
	if p.pointed == nil {
		return tr("Output")
	}
	_, biases := p.weightsInto(n.Column)
	bias := words.Number("%.2f", biases[n.Row])
	if n == p.output() {
		return tr("Output (bias %s)", bias)
	}
	return tr("Layer %d, neuron %d (bias %s)", n.Column, n.Row+1, bias)
}
