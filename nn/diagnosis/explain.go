package diagnosis

import (
	"cmp"
	"math"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
)

// Run is a run at the end of an epoch.
type Run struct {
	Network *nn.Network // with the weights of that moment; nil if the training loss is too low to be [Suspect]
	Recipe  preset.Recipe
	Images  dataset.Set // that it trains on

	Epoch     int
	Steps     int       // that the network has ever taken; 0 if that is not known
	Accuracy  float64   // on the test images, or failing that on the training images
	Gradients []float64 // the epoch's, if they were measured
	Stalled   bool      // the loss has stopped falling, the last epoch had a warning, or the run is over
}

// Explain returns nil for a run that is learning, which it then does not measure. Otherwise it returns a
// warning with the cause, the evidence for it and what to try. A run at chance always gets one. A run that
// is a little better gets one if it has stalled, and the numbers show why.
func Explain(run Run) error {
	classes := run.Images.Classes.Len()
	atChance := run.Accuracy < aboveChance(classes)
	if !atChance && (Learned(run.Accuracy, classes) || !run.Stalled) {
		return nil
	}
	cause := causeOf(run, atChance)
	switch {
	case atChance:
		return fault.New("still-at-chance", "after epoch %d the network is still at chance (%.1f%%): %w",
			run.Epoch, 100*run.Accuracy, cmp.Or(cause, unknownCause()))
	case cause != nil:
		return fault.New("stuck", "after epoch %d the network has reached only %.1f%%: %w", run.Epoch, 100*run.Accuracy, cause)
	}
	return nil
}

func unknownCause() error {
	return fault.New("cause-unknown",
		"its numbers show no clear cause, so Inkling cannot tell why. Check that the images have the right labels, or try a preset")
}

// causeOf tries the causes in an order that puts each before its own symptoms. For example, too much
// L2 makes the gradient vanish, and a step that is too large kills or saturates the neurons.
func causeOf(run Run, atChance bool) error {
	if run.Images.Len() < run.Images.Classes.Len() || run.Network == nil {
		return run.fewImages()
	}
	e := gather(run)
	causes := []func() error{
		e.tooMuchL2, e.zeroWeights, e.narrowLayer, e.damagingSteps, e.tooMuchDropout, e.deadLayer,
		e.saturatedNeurons, e.tinySteps, e.vanishingGradient, e.smallSteps, run.fewImages,
	}
	if atChance { // these are too weak to hold against a network that has learned something
		causes = append(causes, e.largeSteps, e.deadNeurons, e.fewSteps)
	}
	for _, try := range causes {
		if cause := try(); cause != nil {
			return cause
		}
	}
	return nil
}

// aboveChance returns the accuracy below which a network has learned next to nothing. Guessing scores
// 1/classes. The margin is 0.06 for ten classes, and follows the spread of a guesser's score for other numbers.
func aboveChance(classes int) float64 {
	guess := 1 / float64(classes)
	return guess + 0.2*math.Sqrt(guess*(1-guess))
}

// Learned reports whether an accuracy is too good for any warning. For ten classes, that is from 50%.
func Learned(accuracy float64, classes int) bool {
	guess := 1 / float64(classes)
	return accuracy >= guess+(1-guess)*4/9
}

// Suspect reports whether an epoch's training loss is so high that [Explain] may need its network.
func Suspect(mean float64, loss nn.Loss, classes int) bool {
	return mean > guessingLoss(loss, classes)/3
}

// guessingLoss returns the least loss that a network with an output for each class can have without looking at its image.
func guessingLoss(loss nn.Loss, classes int) float64 {
	n := float64(classes)
	switch loss {
	case nn.CrossEntropy:
		return math.Log(n)
	case nn.BinaryCrossEntropy:
		return math.Log(n) - (n-1)*math.Log(1-1/n)
	default:
		return (1 - 1/n) / 2
	}
}

// Overflow adds the cause to [nn.ErrDiverged], if that is L2 which overshoots zero by more at every step.
func Overflow(diverged error, training nn.Training, images int) error {
	factor := 1 - training.Rate*training.WeightDecay(images)
	if training.Optimizer == nn.Adam || factor >= -1 { // Adam's steps are never much longer than its rate
		return diverged
	}
	return fault.New("l2-overshoots", "%w for so much L2, with which each step multiplies the weights by %.3g. Try a smaller l2",
		diverged, factor)
}
