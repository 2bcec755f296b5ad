package nn

import (
	"cmp"
	"math"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// Optimizer is a rule for turning gradients into changes of the weights.
type Optimizer string

// The optimizers. They take the same steps as PyTorch's of the same names, except
// that weight decay spares biases and batchnorm; see [UpdateRule].
const (
	// SGD is gradient descent, w −= rate·dw. With momentum, dw pushes a velocity
	// instead: v = momentum·v + dw, and w −= rate·v.
	SGD Optimizer = "sgd"

	// Adam divides each weight's average gradient by its typical size, so that
	// every weight moves at about the same pace: w −= rate·mean(dw) / √mean(dw²).
	Adam Optimizer = "adam"

	// AdamW is Adam with weights shrunk directly, not by way of their gradients.
	AdamW Optimizer = "adamw"
)

// Optimizers lists every Optimizer.
var Optimizers = []Optimizer{SGD, Adam, AdamW}

const adamBeta1, adamBeta2, adamEpsilon = 0.9, 0.999, 1e-8

// UpdateRule is an optimizer with its settings.
type UpdateRule struct {
	Optimizer Optimizer // SGD if empty
	Rate      float64   // the step size, or learning rate
	Momentum  float64   // for SGD: how much of its velocity a weight keeps at each step

	// WeightDecay is PyTorch's weight_decay, for the weights of dense and conv layers
	// only. SGD and Adam add WeightDecay·w to dw. AdamW takes Rate·WeightDecay·w from w.
	WeightDecay float64
}

func (r UpdateRule) check() error {
	switch {
	case !(r.Rate > 0) || !finite(r.Rate):
		return fault.New("bad-rate", "the rate is %g, but must be a number above 0", r.Rate)
	case !(r.Momentum >= 0 && r.Momentum < 1):
		return fault.New("bad-momentum", "the momentum is %g, but must be at least 0 and less than 1", r.Momentum)
	}
	return oneOf("optimizer", r.Optimizer, Optimizers)
}

// Updater applies a network's gradients to its weights, as an optimizer object does
// in PyTorch. With [Network.Backpropagate], it makes a training loop of one's own.
type Updater struct {
	network *Network
	rule    UpdateRule
	states  []optimizerState
	steps   int // that the states remember
}

// optimizerState is what an optimizer remembers about one parameter.
type optimizerState struct {
	param        *Param
	sum, squares []float32 // decaying sums of dw and dw²; for SGD, sum is the velocity
}

// NewUpdater returns an updater that has taken no steps.
func NewUpdater(network *Network, rule UpdateRule) (*Updater, error) {
	rule.Optimizer = cmp.Or(rule.Optimizer, SGD)
	if err := cmp.Or(rule.check(), network.architecture.Loss.checkOutputs(network.plan.Outputs())); err != nil {
		return nil, err
	}
	if rule.WeightDecay < 0 || !finite(rule.WeightDecay) {
		return nil, fault.New("bad-weight-decay", "the weight decay is %g, but must be 0 or more", rule.WeightDecay)
	}
	u := &Updater{network: network, rule: rule}
	for _, p := range network.params {
		if !p.learned() {
			continue
		}
		state := optimizerState{param: p}
		if rule.Optimizer != SGD || rule.Momentum != 0 {
			state.sum = kernel.Floats(len(p.value.Data))
		}
		if rule.Optimizer != SGD {
			state.squares = kernel.Floats(len(p.value.Data))
		}
		u.states = append(u.states, state)
	}
	return u, nil
}

// SetRate changes the step size from the next step on. [Schedule.Factor] has the usual ways.
func (u *Updater) SetRate(rate float64) { u.rule.Rate = rate }

// Step applies the gradients of the last [Network.Backpropagate], and clears them.
// It changes nothing and returns an error if that batch had targets that the loss
// cannot reach, or a loss that is not finite ([ErrDiverged]).
func (u *Updater) Step() error {
	n := u.network
	switch {
	case !n.holdsGradients:
		return fault.New("no-gradients", "there are no gradients to apply: call Backpropagate before each Step")
	case n.batchErr != nil:
		return n.batchErr
	case u.rule.Rate < 0 || !finite(u.rule.Rate):
		return u.rule.check()
	}
	u.update()
	n.holdsGradients = false
	n.updates++
	return nil
}

// update moves every parameter against its gradient, and clears the gradient.
func (u *Updater) update() {
	u.steps++
	settings := u.settings()
	for _, state := range u.states {
		s := settings
		if state.param.Role != Weight {
			s.L2, s.Decay = 0, 0
		}
		w, dw := state.param.value.Data, state.param.gradient.Data
		switch {
		case u.rule.Optimizer != SGD:
			kernel.Adam(w, dw, state.sum, state.squares, s)
		case u.rule.Momentum != 0:
			kernel.Momentum(w, dw, state.sum, s)
		default:
			kernel.Descend(w, dw, s)
		}
	}
}

// settings returns the rule as the kernels take it, for the present step.
func (u *Updater) settings() kernel.Step {
	r := u.rule
	s := kernel.Step{Rate: float32(r.Rate), L2: float32(r.WeightDecay), Beta1: float32(r.Momentum)}
	if r.Optimizer == SGD {
		return s
	}
	if r.Optimizer == AdamW {
		s.L2, s.Decay = 0, float32(r.Rate*r.WeightDecay)
	}
	// Adam is defined by averages: w −= rate·mean / (√meanSquare + ε). The state holds
	// sums in which each older term counts β times less. Dividing such a sum by
	// 1 + β + β² + … makes it an average (Adam's "bias correction"), and those
	// divisors are put into the rate and ε.
	divisor := func(beta float64) float64 { return (1 - math.Pow(beta, float64(u.steps))) / (1 - beta) }
	root := math.Sqrt(divisor(adamBeta2))
	s.Rate, s.Epsilon = float32(r.Rate*root/divisor(adamBeta1)), float32(adamEpsilon*root)
	s.Beta1, s.Beta2 = adamBeta1, adamBeta2
	return s
}
