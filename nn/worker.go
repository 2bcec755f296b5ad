package nn

import (
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// worker backpropagates one core's share of a batch.
type worker struct {
	trainer *Trainer
	network *Network
	pass    pass
	chunk   int // the most examples in one pass
	targets []float32

	examples []int32 // to do
	weight   float32 // of each example's gradient: 1 / the size of its batch
	loss     float64 // the result, summed over the examples

	runAndReport func() // made once, because a go statement allocates for anything else
}

func newWorker(t *Trainer, core, chunk int) *worker {
	w := &worker{trainer: t, network: t.network.replica(core), chunk: chunk}
	w.network.clearGradients()
	w.pass = pass{training: true, random: rand.New(rand.NewPCG(t.training.Seed, workerStream+uint64(core))), team: t.team, member: core}
	w.runAndReport = func() {
		w.run()
		t.finished.Done()
	}
	return w
}

func (w *worker) run() {
	net, training := w.network, &w.trainer.training
	inputs, outputs := net.architecture.Input.Size(), net.plan.Outputs()
	w.loss = 0
	for left := w.examples; len(left) > 0; {
		count := evenPart(len(left), w.chunk)
		x := net.input(count)
		w.targets = kernel.Resize(w.targets, count*outputs)
		for i, example := range left[:count] {
			w.trainer.examples.Load(int(example), x[i*inputs:][:inputs], w.targets[i*outputs:][:outputs], w.pass.random)
		}
		if training.Smoothing > 0 {
			net.architecture.Loss.smooth(w.targets, outputs, float32(training.Smoothing))
		}
		w.loss += net.learn(w.targets, w.weight, &w.pass)
		left = left[count:]
	}
}
