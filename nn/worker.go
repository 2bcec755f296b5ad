package nn

import (
	"math/rand/v2"
	"slices"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// worker loads examples and backpropagates them, on one core.
type worker struct {
	network   *Network
	pass      pass
	generator *rand.PCG // of pass.random
	smoothing float32
	chunk     int // the most examples in one pass

	load    func(examples []int32) // sets the network's input, and targets
	targets []float32
	ink     *kernel.InkCache // may be nil
}

// maxNormalized is the most examples over which batchnorm takes its statistics.
// They must all be in memory at once.
const maxNormalized = 256

// assignWorkers gives a trainer the quickest backpropagator for its batches: a team
// of workers, a fused worker or a plain one. All three take the same step.
func assignWorkers[T Input](t *Trainer, examples Examples[T]) {
	n, batch := t.network, t.training.Batch
	cores, chunk := n.coresFor(batch), n.chunk()
	t.maxAtOnce = cores * max(chunk, 16*productsPerCore/n.plan.Products())
	if slices.ContainsFunc(n.plan, func(s Stage) bool { return s.Kind == BatchNorm }) {
		t.maxAtOnce, chunk = maxNormalized, maxNormalized
	}
	ink := inkCacheFor(n, examples, t.training.Epochs)
	for core := range cores {
		w := newWorker(n, examples, t.training, core, min(chunk, batch))
		w.ink = ink
		t.workers = append(t.workers, w)
	}
	t.work = loadWork(examples) + n.plan.Work()
	t.backup.params = slices.DeleteFunc(slices.Clone(n.params), (*Param).learned)
	switch {
	case cores > 1:
		t.backpropagator = newTeam(t.workers)
	case batch <= chunk && canFuse(t.updater.rule):
		t.backpropagator = fuse(t.workers[0], t.updater)
		t.backup.params = n.params
	default:
		n.clearGradients()
		t.backpropagator = t.workers[0]
	}
}

func newWorker[T Input](n *Network, examples Examples[T], training Training, core, chunk int) *worker {
	w := &worker{network: n, smoothing: float32(training.Smoothing), chunk: chunk}
	w.generator = rand.NewPCG(training.Seed, workerStream+uint64(core))
	w.pass = pass{training: true, random: rand.New(w.generator), member: core}

	inputs, outputs, feed := n.architecture.Input.Size(), n.plan.Outputs(), feeder[T]()
	room, rows, work := make([]T, chunk*inputs), make([][]T, chunk), loadWork(examples)
	w.load = func(chosen []int32) {
		w.targets = kernel.Resize(w.targets, len(chosen)*outputs)
		for i, example := range chosen {
			if !w.network.interrupt.Allows(work) {
				return
			}
			target := w.targets[i*outputs:][:outputs]
			rows[i] = examples.Load(int(example), room[i*inputs:][:inputs], target, w.pass.random)
		}
		feed(w.network, rows[:len(chosen)])
		if w.ink != nil {
			w.network.useInkCache(w.ink, chosen)
		}
	}
	return w
}

func (w *worker) backpropagate(examples []int32, weight float64) (total float64, err error) {
	n := w.network
	loss, outputs := n.architecture.Loss, n.plan.Outputs()
	if n.holdsGradients {
		n.clearGradients()
	}
	for len(examples) > 0 {
		count := evenPart(len(examples), w.chunk)
		w.load(examples[:count])
		if !n.interrupt.Going() {
			break
		}
		if err == nil {
			err = loss.checkTargets(w.targets, outputs)
		}
		if err != nil && w.pass.team == nil { // in a team, the others may be waiting for this pass
			break
		}
		if w.smoothing > 0 {
			loss.smooth(w.targets, outputs, w.smoothing)
		}
		total += n.backpropagate(w.targets, float32(weight), &w.pass)
		examples = examples[count:]
	}
	return total, err
}

// evenPart returns the size of the first of the fewest equal parts, none larger
// than most, that make up total.
func evenPart(total, most int) int {
	if total <= most {
		return total
	}
	parts := (total + most - 1) / most
	return (total + parts - 1) / parts
}
