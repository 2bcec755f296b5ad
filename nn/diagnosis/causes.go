package diagnosis

import (
	"math"
	"strconv"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
)

// Each function here returns its cause if the evidence shows it, and otherwise nil.

// The first steps of the presets that learn have strides from 0.03 to 1.
const (
	tinyStride  = 0.0002 // too small for any network
	smallStride = 0.01
	largeStride = 2
	hugeStride  = 10 // too large for any network
)

func (e *evidence) guessingLoss() float64 {
	return guessingLoss(e.Network.Architecture().Loss, e.classes)
}

// tooMuchL2 needs a strong pull as well as weights that have shrunk, since even a weak one shrinks those that get no gradient.
func (e *evidence) tooMuchL2() error {
	strong := 0.004 * e.guessingLoss() // the penalty on a few hundred neurons then outweighs all that they could learn
	if e.Recipe.Optimizer == nn.AdamW {
		strong = 3 // its weights stay below 1/decay
	}
	first := e.first.scale
	if e.Recipe.Init == preset.Reader { // whose first weights are not at hand, but are of about this size
		first = 1
	}
	decay := e.Recipe.WeightDecay(e.Images.Len())
	crushed := decay >= strong && e.now.scale < min(first/2, 0.5)
	crushing := decay >= 5*strong && e.now.scale < 0.8*first // in a run that has had few steps
	if !crushed && !crushing || e.stride >= hugeStride {
		return nil
	}
	return fault.New("cause-l2",
		"there is too much L2. An l2 of %g has shrunk a layer's weights to %.2g%% of their first size. Try an l2 100 times smaller",
		e.Recipe.L2, 100*e.now.scale/first)
}

func (e *evidence) zeroWeights() error {
	for i, l := range e.layers[:len(e.layers)-1] {
		switch largest := max(math.Abs(l.Weights.Min), l.Weights.Max); {
		case largest < 1e-4 && e.first.scale < 1e-3, largest == 0 && e.Recipe.L2 == 0:
			return fault.New("cause-zero",
				"it has zero weights. The largest in hidden layer %d is %.2g, so no signal gets through. "+
					"Try init=scaled, with a gain of 1", i+1, largest)
		case (e.Recipe.Init == nn.Zero || e.Recipe.L2 == 0) && e.alike(l): // L2 can make neurons alike too
			return fault.New("cause-alike",
				"in hidden layer %d all %d neurons are alike, as happens after starting from zero weights, "+
					"so they act as one. Try init=scaled", i+1, l.Units)
		}
	}
	return nil
}

// tooFew reports whether so many numbers, each taken as high or low, have fewer patterns than there are classes.
func (e *evidence) tooFew(numbers int) bool { return math.Exp2(float64(numbers)) < float64(e.classes) }

func (e *evidence) narrowLayer() error {
	if e.stride < tinyStride && e.Accuracy < aboveChance(e.classes) || e.stride >= hugeStride {
		return nil // widening it would not help
	}
	plan := e.Network.Plan()
	for i, next := range e.layers[1:] {
		if width := plan[next.Layer].In.Size(); e.tooFew(width) {
			return fault.New("cause-narrow",
				"hidden layer %d (%s) is too narrow. All that tells %d classes apart must pass through a width of %d. "+
					"Try %d neurons or more", i+1, plan[e.layers[i].Layer].Layer, e.classes, width, max(e.classes, 10))
		}
	}
	return nil
}

// tooMuchDropout finds a dropout that drops most of its inputs, and leaves fewer than there are classes.
func (e *evidence) tooMuchDropout() error {
	for _, stage := range e.Network.Plan() {
		left := (1 - stage.Rate) * float64(stage.In.Size())
		if stage.Kind == nn.Dropout && stage.Rate > 2.0/3 && left < float64(e.classes) && e.stride >= tinyStride {
			return fault.New("cause-dropout",
				"there is too much dropout. At each step, %s leaves about %.2g of its %d inputs. Try a dropout of 0.2",
				stage.Layer, left, stage.In.Size())
		}
	}
	return nil
}

// damagingSteps is largeSteps, where the network shows the harm that they do.
func (e *evidence) damagingSteps() error {
	if !(e.stride >= largeStride) {
		return nil
	}
	if l, number := e.worst(dead); l.Dead >= 0.6 {
		return fault.New("cause-steps-kill",
			"the step size (rate) of %g is too large, and has left %.0f%% of the neurons in hidden layer %d dead. Try a rate of %g",
			e.Recipe.Rate, 100*l.Dead, number, e.betterRate())
	}
	if l, number := e.worst(saturated); l.Saturated >= 0.6 {
		return fault.New("cause-steps-saturate",
			"the step size (rate) of %g is too large, and has left %.0f%% of the neurons in layer %d saturated. Try a rate of %g",
			e.Recipe.Rate, 100*l.Saturated, number, e.betterRate())
	}
	if e.stride >= hugeStride && !e.vanishes() || e.now.loss > 1.5*e.guessingLoss() {
		return e.largeSteps()
	}
	return nil
}

func (e *evidence) largeSteps() error {
	if !(e.stride >= largeStride) {
		return nil
	}
	return fault.New("cause-large-steps",
		"the step size (rate) of %g is too large. One step moves the last layer's sums by %.3g times their size. Try a rate of %g",
		e.Recipe.Rate, e.stride, e.betterRate())
}

// tinySteps is smallSteps, where they would be the cause whatever else is wrong.
func (e *evidence) tinySteps() error {
	if e.stride < tinyStride {
		return e.smallSteps()
	}
	return nil
}

func (e *evidence) smallSteps() error {
	if !(e.stride > 0 && e.stride < smallStride) {
		return nil
	}
	return fault.New("cause-small-steps",
		"the step size (rate) of %g is too small. One step moves the last layer's sums by only %.2g%% of their size. Try a rate of %g",
		e.Recipe.Rate, 100*e.stride, e.betterRate())
}

// betterRate returns a rate whose first step has a stride like a preset's. A stride grows as the rate
// or some power of it, so a few trials, each of which goes part of the way, come near enough.
func (e *evidence) betterRate() float64 {
	const good, mostTrials, mostChange = 0.2, 8, 1000.0
	rate, stride := e.Recipe.Rate, e.stride
	for trial := 0; trial < mostTrials && (stride > 2*good || stride < good/2); trial++ {
		if stride > good {
			rate /= min(math.Sqrt(stride/good)*1.5, mostChange)
		} else {
			rate *= min(good/stride, mostChange)
		}
		stride = e.strideOf(rate)
	}
	round, _ := strconv.ParseFloat(strconv.FormatFloat(rate, 'e', 0, 64), 64) // to one digit
	return round
}

// deadLayer is deadNeurons, where next to none of a layer's are left.
func (e *evidence) deadLayer() error {
	l, _ := e.worst(dead)
	alive := int(math.Round((1 - l.Dead) * float64(l.Units)))
	if l.Dead >= 0.9 || e.tooFew(alive*e.Network.Plan()[l.Layer].Out.Size()/l.Units) {
		return e.deadNeurons()
	}
	return nil
}

func (e *evidence) deadNeurons() error {
	l, number := e.worst(dead)
	if l.Dead < 0.5 {
		return nil
	}
	return fault.New("cause-dead",
		"%.0f%% of the neurons in hidden layer %d are dead. No image turns them on, so they get next to no gradient. "+
			"Try starting again with a smaller rate, wider layers or batchnorm", 100*l.Dead, number)
}

func (e *evidence) saturatedNeurons() error {
	l, number := e.worst(saturated)
	if l.Saturated < 0.75 {
		return nil
	}
	return fault.New("cause-saturated",
		"%.0f%% of the neurons in layer %d are saturated. Their sums are so large that the activation is flat there, "+
			"and passes next to no gradient. Try init=scaled with a gain of 1, or a smaller rate", 100*l.Saturated, number)
}

// steepFall is how many times smaller than the last layer's the first layer's gradient is, if it vanishes.
const steepFall = 20

// vanishes reports whether the gradient of the first weights does so beyond doubt.
func (e *evidence) vanishes() bool { return len(e.now.gradients) > 2 && e.first.fall() >= 5*steepFall }

func (e *evidence) vanishingGradient() error {
	last := len(e.now.gradients) - 1
	switch {
	case last >= 2 && e.now.fall() >= steepFall:
		return fault.New("cause-vanishing",
			"it has a vanishing gradient, which falls from %.2g in the last layer to %.2g in the first. "+
				"Try relu with init=scaled and a gain of 1, or fewer layers", e.now.gradients[last], e.now.gradients[0])
	case e.vanishes():
		return fault.New("cause-vanished",
			"it began with a vanishing gradient, which fell from %.2g in the last layer to %.2g in the first. "+
				"Try relu with init=scaled and a gain of 1, or fewer layers", e.first.gradients[last], e.first.gradients[0])
	}
	return nil
}

// FewImages reports whether a training set is small enough to be blamed for a poor accuracy.
func FewImages(set dataset.Set) bool { return set.Len() <= 5*set.Classes.Len() }

func (run Run) fewImages() error {
	if !FewImages(run.Images) {
		return nil
	}
	return fault.New("cause-few-images",
		"it has too few images to learn from: %d for %d classes. Try more samples", run.Images.Len(), run.Images.Classes.Len())
}

func (e *evidence) fewSteps() error {
	if e.Steps == 0 || e.Steps > 100 {
		return nil
	}
	return fault.New("cause-few-steps",
		"nothing looks wrong, but it has taken few steps so far (%d). Try more epochs, or a smaller batch", e.Steps)
}
