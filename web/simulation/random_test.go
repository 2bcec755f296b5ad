package simulation

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/inkling-nn/inkling/web/protocol"
)

var (
	onlySeed  = flag.Uint64("seed", 0, "play only the sequence that has this seed")
	sequences = flag.Uint64("sequences", 2000, "how many sequences to play")
)

const actionsPerSequence = 24

func TestRandomSequences(t *testing.T) {
	if *onlySeed > 0 {
		playSeeds(t, *onlySeed, *onlySeed)
		return
	}
	const batch = 500
	for first := uint64(1); first <= *sequences; first += batch {
		t.Run(fmt.Sprint("from ", first), func(t *testing.T) {
			t.Parallel()
			playSeeds(t, first, min(first+batch-1, *sequences))
		})
	}
}

// playSeeds plays sequences until one fails.
func playSeeds(t *testing.T, first, last uint64) {
	synctest.Test(t, func(t *testing.T) {
		rebuilt := map[string]bool{}
		for seed := first; seed <= last; seed++ {
			b := newBrowser(seed)
			if failure := b.play(func() { b.playRandomly(rebuilt) }); failure != "" {
				t.Fatalf("-seed %d: %s", seed, failure)
			}
		}
	})
}

// Keys are random in every play, so nothing may depend on their order.
func TestASeedReplays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for seed := range uint64(30) {
			var logs [2][]string
			for i := range logs {
				b := newBrowser(seed)
				failure := b.play(func() { b.playRandomly(map[string]bool{}) })
				logs[i] = append(b.log, failure, fmt.Sprint(b.random.Uint64()))
			}
			if !slices.Equal(logs[0], logs[1]) {
				t.Errorf("seed %d gave\n%q\nand then\n%q", seed, logs[0], logs[1])
			}
		}
	})
}

// playRandomly plays one sequence. rebuilt is the networks that need not be rebuilt again.
func (b *browser) playRandomly(rebuilt map[string]bool) {
	b.failures = []int{0, 2, 8}[b.random.IntN(3)]
	b.beginShortApp()
	for range actionsPerSequence {
		b.act()
		steps := 0
		for most := []int{0, 2, 6, 20, 200}[b.random.IntN(5)]; steps < most && b.advance(); {
			steps++
		}
		b.log[len(b.log)-1] += fmt.Sprintf(", and %d steps", steps)
		b.rebuildNew(rebuilt)
	}
	b.log = append(b.log, "all settles")
	b.finish()
	for _, t := range b.tabs {
		t.checkSettled()
	}
	b.rebuildNew(rebuilt)
}

func (b *browser) rebuildNew(rebuilt map[string]bool) {
	for _, t := range b.tabs {
		for _, n := range t.library.All() {
			if n.Shipped || n.Busy() || !n.HasWeights() {
				continue
			}
			id := n.Digest + n.Address
			if n.Run != nil {
				id += fmt.Sprint(n.Run.Unfinished, *n.Run.Origin)
			}
			if !rebuilt[id] {
				b.checkRebuilds(n)
				rebuilt[id] = true
			}
		}
	}
}

// finish makes room, lets every run end, and retries in the tabs that show a warning.
func (b *browser) finish() {
	b.failures, b.store.full = 0, false
	for going := true; going; {
		b.settle()
		going = false
		for _, t := range b.tabs {
			for _, r := range t.board.Runs() {
				going = going || r.Going()
				r.Steer(protocol.Resume)
			}
		}
	}
	for _, t := range b.tabs {
		if t.library.StoreError() != nil {
			t.library.Recheck()
		}
	}
	b.settle()
}
