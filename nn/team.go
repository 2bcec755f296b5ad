package nn

import (
	"cmp"
	"runtime"
	"sync"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// A batch that is large enough is shared among the processor's cores, which is
// called data parallelism. Each core backpropagates its share through a replica,
// and their gradients are added up. WebAssembly has one core, and so no team.

// productsPerCore is the least work that repays waking a core.
const productsPerCore = 4_000_000

// coresFor returns how many cores should share count examples.
func (n *Network) coresFor(count int) int {
	return max(1, min(runtime.GOMAXPROCS(0), count, count*n.plan.Products()/productsPerCore))
}

// team is workers that share each batch. The first works on the trainer's own network.
type team struct {
	members  []*member
	size     int // how many of them have a share of this batch
	finished sync.WaitGroup

	// These are for allReduce.
	parts   [][]float64 // what each member has brought
	mutex   sync.Mutex
	done    sync.Cond
	arrived int
	round   int
}

// member is a worker with its share of a batch, and then its result.
type member struct {
	*worker
	examples []int32
	weight   float64
	loss     float64
	err      error

	run func() // made once, because a go statement allocates for anything else
}

func newTeam(workers []*worker) *team {
	t := &team{parts: make([][]float64, len(workers))}
	t.done.L = &t.mutex
	for i, w := range workers {
		if i > 0 {
			w.network = w.network.replica()
			w.network.interrupt.Ask(workers[0].network.interrupt.Going)
		}
		w.network.clearGradients()
		w.pass.team = t
		m := &member{worker: w}
		m.run = func() {
			m.loss, m.err = w.backpropagate(m.examples, m.weight)
			t.finished.Done()
		}
		t.members = append(t.members, m)
	}
	return t
}

func (t *team) backpropagate(examples []int32, weight float64) (float64, error) {
	t.size = min(len(t.members), len(examples))
	for i, m := range t.members[:t.size] {
		from, to := len(examples)*i/t.size, len(examples)*(i+1)/t.size
		m.examples, m.weight = examples[from:to], weight
	}
	first, others := t.members[0], t.members[1:t.size]
	t.finished.Add(t.size)
	for _, m := range others {
		go m.run()
	}
	first.run()
	if t.interrupted() { // the others may be waiting for it in allReduce
		t.mutex.Lock()
		t.done.Broadcast()
		t.mutex.Unlock()
	}
	t.finished.Wait()

	loss, err := first.loss, first.err
	for _, m := range others {
		loss, err = loss+m.loss, cmp.Or(err, m.err)
		for i, p := range m.network.params {
			kernel.Add(first.network.params[i].gradient.Data, p.gradient.Data)
		}
		m.network.clearGradients()
	}
	return loss, err
}

// interrupted reports whether the batch has been abandoned. The first member finds that out for all.
func (t *team) interrupted() bool { return !t.members[0].network.interrupt.Going() }

// allReduce waits for every member to call it, and replaces each one's numbers with
// the sum of all. Batchnorm needs that, to see the whole batch however it was shared
// out. The last to arrive does the adding, always in the same order.
func (t *team) allReduce(member int, numbers []float64) {
	if t == nil {
		return
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.interrupted() {
		return
	}
	t.parts[member] = numbers
	if t.arrived++; t.arrived < t.size {
		for round := t.round; round == t.round && !t.interrupted(); {
			t.done.Wait()
		}
		return
	}
	sum, others := t.parts[0], t.parts[1:t.size]
	for _, part := range others {
		for i, v := range part {
			sum[i] += v
		}
	}
	for _, part := range others {
		copy(part, sum)
	}
	t.arrived, t.round = 0, t.round+1
	t.done.Broadcast()
}
