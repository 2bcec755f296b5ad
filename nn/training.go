package nn

import (
	"cmp"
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

	// L2 pulls weights toward zero. For SGD and Adam it is the λ of a penalty
	// λ/2n·Σw², where n is the size of the training set. For AdamW it is the
	// weight decay: each step removes rate·L2 of every weight.
	L2 float64

	Smoothing float64 // label smoothing: how far to move targets toward "no idea"
	InOrder   bool    // do not shuffle the examples before each epoch
	Seed      uint64  // for shuffling, dropout and whatever the examples vary
}

func (t Training) withDefaults() Training {
	t.Optimizer, t.Schedule = cmp.Or(t.Optimizer, SGD), cmp.Or(t.Schedule, Constant)
	return t
}

// Check says what is wrong with the settings, for a network with this plan.
func (t Training) Check(plan Plan) error {
	t = t.withDefaults()
	normalizesVector := slices.ContainsFunc(plan, func(s Stage) bool { return s.Kind == BatchNorm && s.In.Size() == s.In.Channels })
	switch {
	case !(t.Rate > 0) || !finite(t.Rate):
		return fault.New("bad-rate", "the rate is %g, but must be a number above 0", t.Rate)
	case !(t.Momentum >= 0 && t.Momentum < 1):
		return fault.New("bad-momentum", "the momentum is %g, but must be at least 0 and less than 1", t.Momentum)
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
	return cmp.Or(oneOf("optimizer", t.Optimizer, Optimizers), oneOf("schedule", t.Schedule, Schedules))
}
