package wasm

import "slices"

// encoder writes a graph as nested blocks and loops, by the method of Norman Ramsey's "Beyond Relooper".
// A basic block is followed by those that it dominates. A forward jump leaves a WebAssembly block that ends just
// before its target, and a backward one repeats a loop that begins with its target.
type encoder struct {
	*function
	code   []byte
	labels []*block // the target of each open block or loop, outermost first

	forward, backward map[*block]bool // the targets of each kind of branch
}

func (f *function) encode() []byte {
	e := &encoder{function: f, code: slices.Clone(f.prologue), forward: map[*block]bool{}, backward: map[*block]bool{}}
	e.findTargets()
	e.tree(f.dispatcher)
	return append(e.code, opUnreachable, opEnd)
}

// preorder appends a block and those that it dominates, in the order of their code.
func preorder(order []*block, b *block) []*block {
	order = append(order, b)
	for _, child := range b.children {
		order = preorder(order, child)
	}
	return order
}

// findTargets drops each jump to the code that follows it, and notes where the others go.
func (e *encoder) findTargets() {
	order := preorder(nil, e.dispatcher)
	for i, b := range order {
		b.jumps = slices.DeleteFunc(b.jumps, func(j *jump) bool {
			return j.opcode == opBr && !j.dispatched && i+1 < len(order) && j.to == order[i+1]
		})
		for _, j := range b.jumps {
			switch {
			case j.dispatched:
				e.backward[e.dispatcher] = true
			case j.to.place <= b.place:
				e.backward[j.to] = true
			default:
				e.forward[j.to] = true
			}
		}
		if b.entry && e.hasChoice() {
			e.forward[b] = true
		}
	}
}

// hasChoice reports whether the dispatcher can pick any block but the first.
func (e *encoder) hasChoice() bool {
	return slices.ContainsFunc(e.blocks[1:], func(b *block) bool { return b.entry })
}

// tree writes a block and those that it dominates.
func (e *encoder) tree(b *block) {
	if e.backward[b] {
		e.open(opLoop, b)
		defer e.close()
	}
	for _, child := range slices.Backward(b.children) {
		if e.forward[child] {
			e.open(opBlock, child)
		}
	}
	if b == e.dispatcher && e.hasChoice() {
		e.dispatch()
	}
	for _, i := range foldOffsets(b.code) {
		e.code = append(e.code, i...)
	}
	for _, j := range b.jumps {
		e.jump(j)
	}
	for _, child := range b.children {
		if e.forward[child] {
			e.close()
		}
		e.tree(child)
	}
}

func (e *encoder) open(opcode byte, target *block) {
	e.code, e.labels = append(e.code, opcode, noResult), append(e.labels, target)
}

func (e *encoder) close() { e.code, e.labels = append(e.code, opEnd), e.labels[:len(e.labels)-1] }

// label returns the number by which a branch names its target.
func (e *encoder) label(target *block) int { return len(e.labels) - 1 - slices.Index(e.labels, target) }

func (e *encoder) jump(j *jump) {
	target := j.to
	if j.dispatched {
		e.code = appendSignedLEB(append(e.code, opI32Const), slices.Index(e.table, j.to))
		e.code, target = append(e.code, opLocalSet, addressLocal), e.dispatcher
	}
	e.code = appendLEB(append(e.code, j.opcode), e.label(target))
}

// dispatch writes the dispatcher. An address that is never asked for repeats the label before it, which compresses best.
func (e *encoder) dispatch() {
	var labels []int
	var entry *block
	for _, b := range e.table {
		if b.entry {
			entry = b
		}
		labels = append(labels, e.label(entry))
	}
	labels = labels[:slices.Index(e.table, entry)+1] // the last is the default
	e.code = appendLEB(append(e.code, opLocalGet, addressLocal, opBrTable), len(labels)-1)
	for _, label := range labels {
		e.code = appendLEB(e.code, label)
	}
}
