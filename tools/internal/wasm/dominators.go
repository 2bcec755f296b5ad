package wasm

import (
	"cmp"
	"slices"
)

// successors returns the blocks that b leads to directly.
func (f *function) successors(b *block) (blocks []*block) {
	if b == f.dispatcher {
		return slices.DeleteFunc(slices.Clone(f.blocks), func(b *block) bool { return !b.entry })
	}
	for _, j := range b.jumps {
		if !j.dispatched {
			blocks = append(blocks, j.to)
		}
	}
	return blocks
}

// reversePostorder lists the blocks that can be reached. Each comes before its successors, except around a loop.
func (f *function) reversePostorder() (order []*block) {
	seen := map[*block]bool{}
	var visit func(*block)
	visit = func(b *block) {
		if seen[b] {
			return
		}
		seen[b] = true
		for _, next := range f.successors(b) {
			visit(next)
		}
		order = append(order, b)
	}
	visit(f.dispatcher)
	slices.Reverse(order)
	return order
}

// findDominators builds the dominator tree of the forward jumps. One block dominates
// another if it is on every path from the dispatcher to that one.
func (f *function) findDominators() {
	order := f.reversePostorder()
	for place, b := range order {
		b.place, b.dominator, b.children = place, nil, nil
	}
	for _, b := range order {
		if b.dominator != nil {
			b.dominator.children = append(b.dominator.children, b)
		}
		for _, next := range f.successors(b) {
			if next.place > b.place {
				next.dominator = commonDominator(cmp.Or(next.dominator, b), b)
			}
		}
	}
}

func commonDominator(a, b *block) *block {
	for a != b {
		if a.place > b.place {
			a = a.dominator
		} else {
			b = b.dominator
		}
	}
	return a
}

// dispatchIrreducibleJumps sends through the dispatcher each jump that closes a loop with several ways in, as
// WebAssembly's loops have only one. A loop with a call in it is of that kind. It reports whether there were any.
func (f *function) dispatchIrreducibleJumps() (found bool) {
	for _, b := range f.reversePostorder() {
		for _, j := range b.jumps {
			if !j.dispatched && j.to.place <= b.place && commonDominator(j.to, b) != j.to {
				j.dispatched, j.to.entry, found = true, true, true
			}
		}
	}
	return found
}
