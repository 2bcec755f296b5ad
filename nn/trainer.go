package nn

import (
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// ErrDiverged ends a run whose numbers have overflowed.
var ErrDiverged = fault.New("diverged",
	"the loss is no longer a finite number: the step size (rate) is probably too large")

// Trainer fits a network to examples by mini-batch gradient descent. It does
// nothing unless asked, so its caller decides when to print, draw or pause.
// After the first epoch it allocates nothing.
type Trainer struct {
	network    *Network
	training   Training
	optimizers []optimizer
	shuffler   *rand.Rand

	order    []int32 // of the examples in this epoch
	next     int     // index in order of the first example not yet used
	epoch    int     // epochs finished
	steps    int     // updates made
	skipped  int     // of those, the ones that the optimizers do not remember
	loss     float64 // summed over this epoch so far
	seen     int     // examples in that sum
	portion  int     // the most examples that Advance takes
	direct   bool    // a batch is one pass, which updates the weights itself
	workers  []*worker
	team     *team
	finished sync.WaitGroup
}

// maxNormalized is the most examples over which batchnorm takes its statistics.
// They must all be in memory at once.
const maxNormalized = 256

// NewTrainer prepares a run that continues from the network's present weights.
func NewTrainer[T Input](network *Network, examples Examples[T], training Training) (*Trainer, error) {
	if err := training.Check(network.plan); err != nil {
		return nil, err
	}
	if examples.Len() == 0 {
		return nil, fault.New("no-examples", "there are no examples to train on")
	}
	t := &Trainer{
		network: network, training: training.withDefaults(),
		shuffler: rand.New(rand.NewPCG(training.Seed, shuffleStream)), order: make([]int32, examples.Len()),
	}
	t.training.Batch = min(training.Batch, examples.Len())
	for i := range t.order {
		t.order[i] = int32(i)
	}
	for _, p := range network.params {
		if p.learned() {
			t.optimizers = append(t.optimizers, newOptimizer(p, &t.training))
		}
	}

	cores, chunk := network.coresFor(t.training.Batch), network.chunk()
	t.portion = cores * max(chunk, 16*productsPerCore/network.plan.Products())
	if slices.ContainsFunc(network.plan, func(s Stage) bool { return s.Kind == BatchNorm }) {
		t.portion, chunk = maxNormalized, maxNormalized
	}
	t.direct = t.training.Optimizer == SGD && training.Momentum == 0 && training.L2 == 0 && cores == 1 && t.training.Batch <= chunk
	t.team = newTeam(cores)
	for core := range cores {
		t.workers = append(t.workers, newWorker(t, examples, core, chunk))
	}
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
	t.skipped = t.steps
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

// Advance takes one step: it backpropagates the next batch and updates the
// weights. A batch that would take more than some milliseconds is spread over
// several calls, and only the last of them updates. Advance reports whether it did.
func (t *Trainer) Advance() (updated bool, err error) {
	if t.Done() {
		return false, nil
	}
	if t.next == 0 {
		t.beginEpoch()
	}
	batch := t.training.Batch
	start := t.next / batch * batch
	end := min(start+batch, len(t.order))
	count := evenPart(end-t.next, t.portion)

	weight := 1 / float64(end-start)
	if t.direct {
		weight *= -t.rate()
	}
	t.loss += t.backpropagate(t.order[t.next:t.next+count], float32(weight))
	t.next, t.seen = t.next+count, t.seen+count
	if !finite(t.loss) {
		return false, ErrDiverged
	}
	if t.next < end {
		return false, nil
	}
	if !t.direct {
		t.update()
	}
	t.steps++
	if t.next == len(t.order) {
		t.epoch, t.next = t.epoch+1, 0
		if !t.network.Finite() {
			return true, ErrDiverged
		}
	}
	return true, nil
}

// evenPart returns the size of the first of the fewest equal parts, none larger
// than most, that make up total.
func evenPart(total, most int) int {
	parts := (total + most - 1) / most
	return (total + parts - 1) / parts
}

func (t *Trainer) beginEpoch() {
	t.loss, t.seen = 0, 0
	if !t.training.InOrder {
		t.shuffler.Shuffle(len(t.order), func(i, j int) { t.order[i], t.order[j] = t.order[j], t.order[i] })
	}
}

// backpropagate shares examples among the workers, and gathers their gradients
// in the network. It returns the sum of the losses.
func (t *Trainer) backpropagate(examples []int32, weight float32) float64 {
	workers := t.workers[:min(len(t.workers), len(examples))]
	t.team.size = len(workers)
	for i, w := range workers {
		w.examples, w.weight = examples[len(examples)*i/len(workers):len(examples)*(i+1)/len(workers)], weight
	}
	for _, w := range workers[1:] {
		t.finished.Add(1)
		go w.runAndReport()
	}
	workers[0].run()
	t.finished.Wait()

	loss := workers[0].loss
	for _, w := range workers[1:] {
		loss += w.loss
		for i, p := range w.network.params {
			kernel.Add(t.network.params[i].gradient.Data, p.gradient.Data)
		}
		w.network.clearGradients()
	}
	return loss
}

// rate returns the step size of the next update.
func (t *Trainer) rate() float64 {
	return t.training.Rate * t.training.Schedule.Factor(float64(t.steps)/float64(t.stepsPerEpoch())/float64(t.training.Epochs))
}

func (t *Trainer) update() {
	step := t.training.step(t.rate(), t.steps-t.skipped+1, len(t.order))
	for i := range t.optimizers {
		t.optimizers[i].update(step)
	}
}
