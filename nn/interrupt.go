package nn

import (
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// One step of a large network can take a minute. The methods whose names end in While take a
// function, proceed, which they call every few milliseconds on the caller's goroutine, even in the
// middle of a layer. If it returns false, they abandon their work. It may be nil, and it changes
// no result. Each replica has a [kernel.Interrupt], through which its loops ask.

// ErrInterrupted is returned for work that was abandoned.
var ErrInterrupted = fault.New("stopped", "stopped")

// longPass is the least forward work for which a pass of training can be interrupted.
// A shorter one is over in some tens of milliseconds, and would not repay a backup.
const longPass = 128_000_000

// Work estimates the time that one example takes to predict, as a number of
// multiplications. Unlike [Plan.Products], it counts the layers that have no weights.
func (p Plan) Work() int { return p.sum(Stage.work) }

func (s Stage) work() int {
	if s.Kind == Pool || s.Kind == AvgPool {
		return s.Out.Size() * (kernel.NumberWork + 2*s.Window*s.Window)
	}
	return s.Products + s.Out.Size()*kernel.NumberWork
}

// SlowExamples is an optional method of [Examples] whose Load takes long. LoadWork estimates
// how long, as [Plan.Work] does, so that a trainer can be interrupted while it loads a batch.
type SlowExamples interface{ LoadWork() int }

func loadWork(examples any) int {
	if slow, ok := examples.(SlowExamples); ok {
		return slow.LoadWork()
	}
	return 0
}

// backpropagateWhile is the backpropagator's method, for as long as proceed allows.
func (t *Trainer) backpropagateWhile(proceed func() bool, examples []int32, weight float64) (float64, error) {
	if proceed == nil {
		return t.backpropagator.backpropagate(examples, weight)
	}
	interrupt, work := t.workers[0].network.interrupt, len(examples)*t.work
	defer interrupt.Ask(nil)
	interrupt.Ask(proceed)
	if work < longPass {
		if !interrupt.Allows(work) {
			return 0, ErrInterrupted
		}
		interrupt.Ask(nil)
		return t.backpropagator.backpropagate(examples, weight)
	}
	t.backup.save()
	loss, err := t.backpropagator.backpropagate(examples, weight)
	if !interrupt.Going() {
		t.backup.restore()
		return 0, ErrInterrupted
	}
	return loss, err
}

// backup is a copy of the parameters that a pass changes as it goes. Those are
// batchnorm's running averages, and for a fused worker all the others too.
type backup struct {
	params []*Param
	values []float32
}

func (b *backup) save() {
	b.values = b.values[:0]
	for _, p := range b.params {
		b.values = append(b.values, p.value.Data...)
	}
}

func (b *backup) restore() {
	rest := b.values
	for _, p := range b.params {
		rest = rest[copy(p.value.Data, rest):]
	}
}

// inGroups takes a batch through a layer a few examples at a time, so that it can be interrupted.
// The layer must treat each example alone, and keep nothing from forward for backward.
type inGroups struct {
	operation
	interrupt     *kernel.Interrupt
	in, out, work int // for one example
}

// interruptible returns a layer that heeds the interrupt. Activations and pools
// know nothing of it, and the other layers heed it in their own loops.
func (b *builder) interruptible(layer operation) operation {
	if !b.Kind.Description().Activation && b.Kind != Pool && b.Kind != AvgPool {
		return layer
	}
	return &inGroups{layer, b.network.interrupt, b.In.Size(), b.Out.Size(), b.work()}
}

func (g *inGroups) forward(y, x []float32, p *pass) {
	g.interrupt.InParts(len(x)/g.in, 1, g.work, func(from, to int) {
		g.operation.forward(y[from*g.out:to*g.out], x[from*g.in:to*g.in], p)
	})
}

func (g *inGroups) backward(dx, dy, y, x []float32, p *pass) {
	g.interrupt.InParts(len(x)/g.in, 1, g.work, func(from, to int) {
		dx, x := dx[from*g.in:to*g.in], x[from*g.in:to*g.in]
		dy, y := dy[from*g.out:to*g.out], y[from*g.out:to*g.out]
		g.operation.backward(dx, dy, y, x, p)
	})
}
