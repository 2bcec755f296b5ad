package nn

import (
	"fmt"
	"math/rand/v2"
)

// Input is what examples are made of: numbers to use as they are, or pixels to
// scale as the network's architecture says.
type Input interface{ float32 | byte }

// Examples is a training set.
type Examples[T Input] interface {
	// Len returns how many examples there are.
	Len() int

	// Load fills x and target with example i. It may use random to vary the
	// example. Several goroutines may call it at once.
	Load(i int, x []T, target []float32, random *rand.Rand)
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
func (t Table) Load(i int, x, target []float32, _ *rand.Rand) {
	if e := t[i]; len(e.X) != len(x) || len(e.Target) != len(target) {
		panic(fmt.Sprintf("nn: example %d has %d inputs and %d targets, but the network has %d and %d",
			i, len(e.X), len(e.Target), len(x), len(target)))
	}
	copy(x, t[i].X)
	copy(target, t[i].Target)
}
