package nn

import (
	"runtime"
	"slices"
	"sync"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// A network keeps its working memory between calls, so that a step allocates nothing.
// Work that goes on at the same time therefore needs a replica: a network with the
// same weights, and working memory of its own.

func (n *Network) replica() *Network { return build(n.architecture, n.plan, n.params) }

// replicaPool holds the replicas that no prediction is using. Unlike a [sync.Pool],
// it keeps them through a garbage collection, so a rare prediction is as quick as any.
type replicaPool struct {
	mutex sync.Mutex
	idle  []*Network
}

// borrow returns a replica that is the caller's alone until it calls giveBack.
func (n *Network) borrow() *Network {
	n.pool.mutex.Lock()
	defer n.pool.mutex.Unlock()
	last := len(n.pool.idle) - 1
	if last < 0 {
		return n.replica()
	}
	replica := n.pool.idle[last]
	n.pool.idle = slices.Delete(n.pool.idle, last, last+1)
	return replica
}

// giveBack keeps a replica for the next prediction, unless enough are idle already.
func (n *Network) giveBack(replica *Network) {
	const idlePerCore = 4
	replica.interrupt.Ask(nil)
	n.pool.mutex.Lock()
	defer n.pool.mutex.Unlock()
	if idle := len(n.pool.idle); idle < idlePerCore || idle < idlePerCore*runtime.GOMAXPROCS(0) {
		n.pool.idle = append(n.pool.idle, replica)
	}
}

// clearGradients sets every parameter's gradient to zero. The first call makes room
// for them, which a network that only predicts never needs.
func (n *Network) clearGradients() {
	for _, p := range n.params {
		if p.gradient.Data == nil {
			p.gradient = kernel.Padded(p.value.Rows, p.value.Cols)
		} else {
			clear(p.gradient.Data)
		}
	}
	n.holdsGradients = false
}

// gradientOf returns room for the gradient of values[i]. A layer needs only its
// own dx and dy, so two slices take turns.
func (n *Network) gradientOf(i int) []float32 {
	n.gradients[i%2] = kernel.Resize(n.gradients[i%2], len(n.values[i]))
	return n.gradients[i%2]
}

// chunk returns how many examples to take through the layers together: enough to
// reuse each weight often, and few enough that their values stay in the cache.
func (n *Network) chunk() int {
	return min(max(100_000/n.plan.activations(), 8), 128)
}

// withSlack returns a copy with spare room at its end, where a vector kernel may overrun.
func withSlack(values []float32) []float32 { return append(kernel.Floats(len(values))[:0], values...) }
