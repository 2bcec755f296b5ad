package inspect_test

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
)

// One neuron's arithmetic: its sum is its terms and its bias.
func ExampleNeuronAt() {
	network, _ := nn.New(nn.Architecture{Input: nn.Vector(2), Layers: nn.Layers{{Kind: nn.Dense, Units: 1}}, Loss: nn.Quadratic})
	network.Param(0, nn.Weight).SetValues([]float32{2, -1})
	network.Param(0, nn.Bias).SetValues([]float32{0.5})
	neuron := inspect.NeuronAt(network, network.TraceNumbers([]float32{3, 4}), inspect.Place{})
	fmt.Println(neuron.Products.Values, neuron.Bias, neuron.Sum)
	// Output: [6 -4] 0.5 2.5
}
