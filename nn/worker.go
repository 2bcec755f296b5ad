package nn

import (
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// worker backpropagates one core's share of a batch.
type worker struct {
	trainer   *Trainer
	network   *Network
	pass      pass
	generator *rand.PCG // of pass.random
	chunk     int       // the most examples in one pass
	targets   []float32
	load      func(chosen []int32)

	examples []int32 // to do
	weight   float32 // of each example's gradient
	loss     float64 // the result, summed over the examples

	runAndReport func() // made once, because a go statement allocates for anything else
}

func newWorker[T Input](t *Trainer, examples Examples[T], core, chunk int) *worker {
	w := &worker{trainer: t, network: t.network.replica(core), chunk: chunk}
	w.load = loader(w, examples)
	w.network.clearGradients()
	w.generator = rand.NewPCG(t.training.Seed, workerStream+uint64(core))
	w.pass = pass{training: true, direct: t.direct, random: rand.New(w.generator), team: t.team, member: core}
	w.runAndReport = func() {
		w.run()
		t.finished.Done()
	}
	return w
}

func (w *worker) run() {
	net, training := w.network, &w.trainer.training
	outputs := net.plan.Outputs()
	w.loss = 0
	if w.pass.direct {
		for _, p := range net.params {
			p.gradient, p.setAside = p.destination(&w.pass), p.gradient
		}
		defer func() {
			for _, p := range net.params {
				p.gradient = p.setAside
			}
		}()
	}
	for left := w.examples; len(left) > 0; {
		count := evenPart(len(left), w.chunk)
		w.targets = kernel.Resize(w.targets, count*outputs)
		w.load(left[:count])
		if training.Smoothing > 0 {
			net.architecture.Loss.smooth(w.targets, outputs, float32(training.Smoothing))
		}
		w.loss += net.learn(w.targets, w.weight, &w.pass)
		left = left[count:]
	}
}

// loader returns a function that makes some of the examples w's next batch.
func loader[T Input](w *worker, examples Examples[T]) func(chosen []int32) {
	inputs, outputs, feed := w.network.architecture.Input.Size(), w.network.plan.Outputs(), feeder[T]()
	most := min(w.chunk, w.trainer.training.Batch)
	room, rows := make([]T, most*inputs), make([][]T, most)
	return func(chosen []int32) {
		for i, example := range chosen {
			rows[i] = examples.Load(int(example), room[i*inputs:][:inputs], w.targets[i*outputs:][:outputs], w.pass.random)
		}
		feed(w.network, rows[:len(chosen)])
	}
}
