package nn

import (
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/fault"
)

// ErrDiverged ends a run whose numbers have overflowed.
var ErrDiverged = fault.New("diverged",
	"the loss is no longer a finite number: the step size (rate) is probably too large")

// Trainer fits a network to examples by mini-batch gradient descent. It does
// nothing unless asked, so its caller decides when to print, draw or pause.
// After the first epoch it allocates nothing.
type Trainer struct {
	network        *Network
	training       Training
	backpropagator backpropagator
	updater        *Updater
	shuffler       *rand.Rand

	order []int32 // of the examples in this epoch
	next  int     // index in order of the first example not yet used
	epoch int     // epochs finished
	steps int     // updates made
	loss  float64 // summed over this epoch so far
	seen  int     // examples in that sum
	err   error   // what has ended the run

	maxAtOnce int       // the most examples that one call of Advance takes
	workers   []*worker // those behind the backpropagator
	work      int       // of one example; see [Plan.Work]
	backup    backup    // for an interrupted pass

	meter gradientMeter // see meter.go
}

// backpropagator runs examples, given by their indices, forward and backward through
// the network. It adds weight times each one's gradient to the parameters' gradients,
// and returns the sum of their losses.
type backpropagator interface {
	backpropagate(examples []int32, weight float64) (loss float64, err error)
}

// Advance takes one step of gradient descent: forward, backward, update.
//
// A batch that would take more than some milliseconds is spread over several
// calls, and only the last of them updates. Advance reports whether it did.
func (t *Trainer) Advance() (updated bool, err error) { return t.AdvanceWhile(nil) }

// AdvanceWhile is [Trainer.Advance], but calls proceed every few milliseconds, which must not use the network.
// If that returns false, the run ends with [ErrInterrupted], and the network is as it was before this call.
func (t *Trainer) AdvanceWhile(proceed func() bool) (updated bool, err error) {
	if t.Done() || t.err != nil {
		return false, t.err
	}
	if t.next == 0 {
		t.beginEpoch()
	}
	start, end := t.batch()
	examples := t.order[t.next:][:evenPart(end-t.next, t.maxAtOnce)]
	t.updater.SetRate(t.rate())

	// Forward and backward. Each example counts equally toward the batch's mean gradient.
	loss, err := t.backpropagateWhile(proceed, examples, 1/float64(end-start))
	if err != nil {
		t.err = err
		return false, err
	}
	t.loss += loss
	t.seen += len(examples)
	t.next += len(examples)
	if !finite(t.loss) {
		t.err = ErrDiverged
		return false, t.err
	}
	if t.next < end {
		return false, nil
	}

	// Update.
	t.meter.measure(t.updater.rule.Rate)
	t.updater.update()
	t.steps++
	if t.next == len(t.order) {
		return true, t.endEpoch()
	}
	return true, nil
}

// batch returns where in the order the present batch lies. An epoch's last may be short.
func (t *Trainer) batch() (start, end int) {
	start = t.next - t.next%t.training.Batch
	return start, min(start+t.training.Batch, len(t.order))
}

// rate returns the step size of the next update.
func (t *Trainer) rate() float64 {
	epochs := float64(t.steps) / float64(t.stepsPerEpoch())
	return t.training.Rate * t.training.Schedule.Factor(epochs/float64(t.training.Epochs))
}

func (t *Trainer) beginEpoch() {
	t.loss, t.seen = 0, 0
	t.meter.reset()
	if !t.training.InOrder {
		t.shuffler.Shuffle(len(t.order), func(i, j int) { t.order[i], t.order[j] = t.order[j], t.order[i] })
	}
}

func (t *Trainer) endEpoch() error {
	t.epoch, t.next = t.epoch+1, 0
	if !t.network.Finite() {
		return ErrDiverged
	}
	return nil
}

// NewTrainer prepares a run that continues from the network's present weights.
//
// Targets that the network's loss cannot reach are an error. Those of a [Table] are
// checked here, and those of other examples when training comes to them.
func NewTrainer[T Input](network *Network, examples Examples[T], training Training) (*Trainer, error) {
	if err := training.Check(network.plan); err != nil {
		return nil, err
	}
	if examples.Len() == 0 {
		return nil, fault.New("no-examples", "there are no examples to train on")
	}
	if training.Smoothing > 0 && network.architecture.Loss == Squared {
		return nil, fault.New("smoothing-squared", "label smoothing is for classes, and the squared loss has none")
	}
	if table, ok := any(examples).(Table); ok {
		if err := table.check(network); err != nil {
			return nil, err
		}
	}
	training = training.withDefaults()
	training.Batch = min(training.Batch, examples.Len())
	updater, err := NewUpdater(network, training.rule(examples.Len()))
	if err != nil {
		return nil, err
	}
	t := &Trainer{
		network: network, training: training, updater: updater,
		shuffler: rand.New(rand.NewPCG(training.Seed, shuffleStream)), order: make([]int32, examples.Len()),
	}
	for i := range t.order {
		t.order[i] = int32(i)
	}
	assignWorkers(t, examples)
	return t, nil
}

// Skip makes a new trainer carry on from the end of an epoch, with the order and
// step size that it would have had there. The optimizer's memory starts afresh,
// unless [Trainer.UnmarshalBinary] then restores it.
func (t *Trainer) Skip(epochs int) {
	for ; t.epoch < epochs; t.epoch++ {
		t.beginEpoch()
	}
	t.steps = epochs * t.stepsPerEpoch()
	t.updater.steps = 0
}

func (t *Trainer) stepsPerEpoch() int {
	return (len(t.order) + t.training.Batch - 1) / t.training.Batch
}

// Done reports whether every epoch has been run.
func (t *Trainer) Done() bool { return t.epoch >= t.training.Epochs }

// Epochs returns how many epochs have been finished.
func (t *Trainer) Epochs() int { return t.epoch }

// Steps returns how many times the weights have been updated.
func (t *Trainer) Steps() int { return t.steps }

// Examples returns how many examples have been used, in all epochs together.
func (t *Trainer) Examples() int { return t.epoch*len(t.order) + t.next }

// Loss returns the mean loss of the examples in the current epoch, or between
// epochs of those in the last.
func (t *Trainer) Loss() float64 { return t.loss / float64(max(t.seen, 1)) }

// Train runs all the epochs that are left.
func (t *Trainer) Train() error {
	for !t.Done() {
		if _, err := t.Epoch(); err != nil {
			return err
		}
	}
	return nil
}

// Epoch runs to the end of the current epoch, and returns its mean loss.
func (t *Trainer) Epoch() (float64, error) {
	for epoch := t.epoch; t.epoch == epoch && !t.Done(); {
		if _, err := t.Advance(); err != nil {
			return 0, err
		}
	}
	return t.Loss(), nil
}
