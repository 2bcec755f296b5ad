package nn

import (
	"runtime"
	"sync"
)

// A batch that is large enough is shared among the processor's cores. Each runs
// its part through a replica: a network with the same weights, and values and
// gradients of its own. WebAssembly has one core, and never makes a replica.

// productsPerCore is the least work that repays waking a core.
const productsPerCore = 4_000_000

// coresFor returns how many cores should share count examples.
func (n *Network) coresFor(count int) int {
	return max(1, min(runtime.GOMAXPROCS(0), count, count*n.plan.Products()/productsPerCore))
}

// replica returns the network for a core. That of core 0 is n itself.
func (n *Network) replica(core int) *Network {
	if core == 0 {
		return n
	}
	for len(n.replicas) < core {
		n.replicas = append(n.replicas, build(n.architecture, n.plan, n.params))
	}
	return n.replicas[core-1]
}

// team lets replicas add up their numbers in the middle of a pass. Batchnorm
// needs that, to see the whole batch however it was shared out.
type team struct {
	size  int
	parts [][]float64 // what each member has brought

	mutex   sync.Mutex
	done    sync.Cond
	arrived int
	round   int
}

func newTeam(members int) *team {
	t := &team{parts: make([][]float64, members)}
	t.done.L = &t.mutex
	return t
}

// total waits for every member to call it, and replaces each one's numbers with
// the sum of all. The last to arrive does the adding, always in the same order.
func (t *team) total(member int, numbers []float64) {
	if t == nil {
		return
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.parts[member] = numbers
	if t.arrived++; t.arrived < t.size {
		for round := t.round; round == t.round; {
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
