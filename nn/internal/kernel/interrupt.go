package kernel

import "sync/atomic"

// Interrupt lets long loops be abandoned. They tell it of their work as they go, and every
// few milliseconds' worth it asks a function whether to go on. Once that has said no, each
// loop returns at once, and what it was computing is meaningless.
//
// A nil Interrupt never stops anything, nor does one that has no function to ask.
// Only Going may be called from another goroutine.
type Interrupt struct {
	proceed func() bool
	work    int // since proceed was last asked
	stopped atomic.Bool
}

// Work is counted in multiplications of a matrix product.
const (
	// NumberWork is about the work of reading one number of a large batch and writing another.
	NumberWork = 16

	// workBetweenAsks takes a few milliseconds.
	workBetweenAsks = 20_000_000
)

// Ask starts afresh with a function to ask, or with none.
func (i *Interrupt) Ask(proceed func() bool) {
	i.proceed = proceed
	i.stopped.Store(false)
}

// Going reports whether the work has not been abandoned.
func (i *Interrupt) Going() bool { return i == nil || !i.stopped.Load() }

// Allows reports whether to do some more work.
func (i *Interrupt) Allows(work int) bool { return i == nil || i.proceed == nil || i.count(work) }

func (i *Interrupt) count(work int) bool {
	if i.work += work; i.work >= workBetweenAsks && i.Going() {
		i.work = 0
		i.stopped.Store(!i.proceed())
	}
	return i.Going()
}

// InParts calls do for consecutive parts of so many items, for as long as that is allowed.
// Each part but the last has a multiple of unit items, and work is that of one item.
func (i *Interrupt) InParts(items, unit, work int, do func(from, to int)) {
	if i == nil || i.proceed == nil {
		do(0, items)
		return
	}
	size := unit * max(1, workBetweenAsks/(unit*work))
	for from := 0; from < items && i.count(min(size, items-from)*work); from += size {
		do(from, min(from+size, items))
	}
}

// Clear sets y to zeros.
func (i *Interrupt) Clear(y []float32) {
	i.InParts(len(y), 1, NumberWork, func(from, to int) { clear(y[from:to]) })
}
