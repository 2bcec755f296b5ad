package nn

import (
	"math/rand/v2"
	"slices"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// worker backpropagates one core's share of a batch.
type worker struct {
	trainer *Trainer
	network *Network
	pass    pass
	chunk   int // the most examples in one pass
	targets []float32
	pixels  []byte

	examples []int32 // to do
	weight   float32 // of each example's gradient
	loss     float64 // the result, summed over the examples

	runAndReport func() // made once, because a go statement allocates for anything else
}

func newWorker(t *Trainer, core, chunk int) *worker {
	w := &worker{trainer: t, network: t.network.replica(core), chunk: chunk}
	w.network.clearGradients()
	w.pass = pass{training: true, direct: t.direct, random: rand.New(rand.NewPCG(t.training.Seed, workerStream+uint64(core))), team: t.team, member: core}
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

// load makes examples the network's next batch.
func (w *worker) load(examples []int32) {
	if t := w.trainer; t.pictures == nil {
		fill(w, t.numbers, examples, w.network.input(len(examples)))
	} else {
		size := len(examples) * w.network.architecture.Input.Size()
		w.pixels = slices.Grow(w.pixels[:0], size)[:size]
		fill(w, t.pictures, examples, w.pixels)
		w.network.inputPixels(w.pixels)
	}
}

func fill[T Input](w *worker, from Examples[T], examples []int32, x []T) {
	inputs, outputs := len(x)/len(examples), len(w.targets)/len(examples)
	for i, example := range examples {
		from.Load(int(example), x[i*inputs:][:inputs], w.targets[i*outputs:][:outputs], w.pass.random)
	}
}
