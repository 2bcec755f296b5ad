package nn

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/fault"
)

// Training is the settings of a run. Rate, Batch and Epochs have no defaults.
type Training struct {
	Optimizer Optimizer // SGD if empty
	Rate      float64   // the step size, or learning rate
	Schedule  Schedule  // Constant if empty
	Momentum  float64   // for SGD: how much of its velocity a weight keeps at each step
	Batch     int       // examples for each step
	Epochs    int       // passes through the training set

	// L2 pulls the weights of dense and conv layers toward zero, but not biases or
	// batchnorm. For SGD and Adam it is the λ of a penalty λ/2n·Σw² on n examples,
	// which is a weight decay of λ/n. For AdamW it is the weight decay itself. The
	// loss that a trainer reports leaves the penalty out.
	L2 float64

	Smoothing float64 // label smoothing: how far to move targets toward equal probabilities
	InOrder   bool    // do not shuffle the examples before each epoch
	Seed      uint64  // for shuffling, dropout and whatever the examples vary
}

func (t Training) withDefaults() Training {
	t.Optimizer, t.Schedule = cmp.Or(t.Optimizer, SGD), cmp.Or(t.Schedule, Constant)
	return t
}

// rule returns the settings of the optimizer, for a training set of so many examples.
func (t Training) rule(examples int) UpdateRule {
	return UpdateRule{Optimizer: t.Optimizer, Rate: t.Rate, Momentum: t.Momentum, WeightDecay: t.WeightDecay(examples)}
}

// WeightDecay returns L2 as the weight decay of an [UpdateRule], for a training set of so many examples.
func (t Training) WeightDecay(examples int) float64 {
	if t.Optimizer == AdamW {
		return t.L2
	}
	return t.L2 / float64(examples)
}

// Check says what is wrong with the settings, for a network with this plan.
func (t Training) Check(plan Plan) error {
	t = t.withDefaults()
	if err := t.rule(1).check(); err != nil {
		return err
	}
	normalizesVector := slices.ContainsFunc(plan, func(s Stage) bool {
		return s.Kind == BatchNorm && s.In.Size() == s.In.Channels
	})
	switch {
	case !(t.Smoothing >= 0 && t.Smoothing < 1):
		return fault.New("bad-smoothing", "the smoothing is %g, but must be at least 0 and less than 1", t.Smoothing)
	case t.L2 < 0 || !finite(t.L2):
		return fault.New("bad-l2", "l2 is %g, but must be 0 or more", t.L2)
	case t.Batch < 1:
		return fault.New("bad-batch", "the batch is %d, but must be 1 or more", t.Batch)
	case t.Epochs < 1:
		return fault.New("bad-epochs", "there are %d epochs, but there must be 1 or more", t.Epochs)
	case t.Batch == 1 && normalizesVector:
		return fault.New("batchnorm-batch", "the batch is 1, but batchnorm after a dense layer needs 2 or more")
	}
	return oneOf("schedule", t.Schedule, Schedules)
}

// Schedule is how the step size changes over a run. Long steps make quick
// progress at first, and short ones settle into a minimum at the end.
type Schedule string

// The schedules.
const (
	Constant Schedule = "constant"  // the full rate throughout
	Linear   Schedule = "linear"    // a straight line from the full rate to zero
	Cosine   Schedule = "cosine"    // half a cosine wave from the full rate to zero
	OneCycle Schedule = "one-cycle" // up to the full rate over the first fifth, then as Cosine
)

// Schedules lists every Schedule.
var Schedules = []Schedule{Constant, Linear, Cosine, OneCycle}

// Factor returns what to multiply the rate by. done goes from 0 at the start of
// a run to 1 at its end.
func (s Schedule) Factor(done float64) float64 {
	const warmUp, start = 0.2, 0.04
	switch {
	case s == Linear:
		return 1 - done
	case s == Cosine:
		return (1 + math.Cos(math.Pi*done)) / 2
	case s == OneCycle && done < warmUp:
		return start + (1-start)*done/warmUp
	case s == OneCycle:
		return Cosine.Factor((done - warmUp) / (1 - warmUp))
	default:
		return 1
	}
}
