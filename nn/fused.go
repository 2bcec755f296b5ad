package nn

// Plain gradient descent adds a batch's gradients to dw, and then does w −= rate·dw.
// The fused step gets there in one pass. It backpropagates through a replica whose
// gradients are the weights themselves, with each example's gradient multiplied by
// −rate. Weights that met only blank pixels are then never touched, which in MNIST
// is most of them.
//
// This relies on each layer working out dx before it adds to its gradients.

// fusedWorker is a worker that updates the weights as it backpropagates.
type fusedWorker struct {
	*worker
	updater *Updater // for its rate
}

// canFuse reports whether an update is only w −= rate·dw.
func canFuse(rule UpdateRule) bool {
	return rule.Optimizer == SGD && rule.Momentum == 0 && rule.WeightDecay == 0
}

// fuse makes a worker do the updater's job, and leaves the updater no parameters.
// The worker must take each batch in a single pass.
func fuse(w *worker, updater *Updater) *fusedWorker {
	w.network = w.network.replica()
	for _, p := range w.network.params {
		p.gradient = p.value
	}
	updater.states = nil
	return &fusedWorker{w, updater}
}

func (f *fusedWorker) backpropagate(examples []int32, weight float64) (float64, error) {
	return f.worker.backpropagate(examples, -f.updater.rule.Rate*weight)
}
