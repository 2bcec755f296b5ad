package nn

import (
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn/fault"
)

// Input is what examples are made of: numbers to use as they are, or pixels to
// scale as the network's architecture says.
type Input interface{ float32 | byte }

// Examples is a training set.
type Examples[T Input] interface {
	// Len returns how many examples there are.
	Len() int

	// Load returns the input of example i, and fills in its target. It may build
	// the input in room, and use random to vary it. Several goroutines may call it
	// at once.
	Load(i int, room []T, target []float32, random *rand.Rand) []T
}

// Example is an input and the outputs that it should give.
type Example struct {
	X, Target []float32
}

// Table is a training set that is simply a list.
type Table []Example

// Len implements [Examples].
func (t Table) Len() int { return len(t) }

// Load implements [Examples]. It panics if the example does not fit the network.
func (t Table) Load(i int, room, target []float32, _ *rand.Rand) []float32 {
	if err := t.checkSize(i, len(room), len(target)); err != nil {
		panic("nn: " + err.Error())
	}
	copy(target, t[i].Target)
	return t[i].X
}

// check says why a network cannot be trained on the table.
func (t Table) check(n *Network) error {
	inputs, outputs := n.architecture.Input.Size(), n.plan.Outputs()
	for i, e := range t {
		if err := t.checkSize(i, inputs, outputs); err != nil {
			return err
		}
		if err := n.architecture.Loss.checkTargets(e.Target, outputs); err != nil {
			return fault.New("in-example", "example %d: %w", i, err)
		}
	}
	return nil
}

func (t Table) checkSize(i, inputs, outputs int) error {
	if e := t[i]; len(e.X) != inputs || len(e.Target) != outputs {
		return fault.New("example-size", "example %d has %d inputs and %d targets, but the network has %d and %d",
			i, len(e.X), len(e.Target), inputs, outputs)
	}
	return nil
}
