package nn

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Init is a way to choose the first weights.
type Init string

// The ways to choose the first weights.
const (
	// Normal draws every weight and bias from N(0, 1). A neuron with many inputs
	// then starts with a large sum, where a sigmoid is flat and learns slowly.
	Normal Init = "normal"

	// Scaled draws weights from N(0, 1/inputs), so that sums start about as large
	// as one input. Before a relu or its like, which drops half of them, it doubles
	// that variance. Biases start at zero.
	Scaled Init = "scaled"

	// Zero sets every weight and bias to 0. The neurons of a hidden layer then all
	// get the same gradient and stay alike, which shows why the others are random.
	Zero Init = "zero"
)

// Inits lists every Init.
var Inits = []Init{Normal, Scaled, Zero}

// Randomize gives the network new weights, which the seed determines.
func (n *Network) Randomize(init Init, seed uint64) error {
	if err := oneOf("init", init, Inits); err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(seed, weightStream))
	for _, p := range n.params {
		p.reset()
		deviation := 1.0
		switch {
		case init == Zero, n.plan[p.Layer].Kind == BatchNorm, init == Scaled && p.Role == Bias:
			continue
		case init == Scaled && n.feedsRectifier(p.Layer):
			deviation = math.Sqrt(2 / float64(p.value.Rows))
		case init == Scaled:
			deviation = math.Sqrt(1 / float64(p.value.Rows))
		}
		for i := range p.value.Rows {
			row := p.value.Row(i)
			for j := range row {
				row[j] = float32(deviation * random.NormFloat64())
			}
		}
	}
	return nil
}

// ScaleWeights multiplies the weights of every dense and conv layer by gain, and
// leaves the biases as they are.
func (n *Network) ScaleWeights(gain float64) {
	for _, p := range n.params {
		if p.Role != Weight {
			continue
		}
		for i := range p.value.Data {
			p.value.Data[i] *= float32(gain)
		}
	}
}

// feedsRectifier reports whether a relu or its like comes between this layer and the next with weights.
func (n *Network) feedsRectifier(layer int) bool {
	after := n.plan[layer+1:]
	i := slices.IndexFunc(after, func(s Stage) bool { return s.Kind.Description().Rectifier || s.Products > 0 })
	return i >= 0 && after[i].Products == 0
}

// One seed feeds separate streams of random numbers, so that changing the
// weights' shapes, say, leaves the order of the examples as it was.
const (
	weightStream = iota + 1
	shuffleStream
	workerStream // and upward, one for each worker
)
