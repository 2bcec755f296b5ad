package diagnosis_test

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/diagnosis"
	"github.com/inkling-nn/inkling/nn/digit"
)

func ExampleProfile() {
	layers, _ := nn.ParseLayers("dense 4, relu, dense 10")
	network, _ := nn.New(nn.Architecture{Input: digit.Shape, Layers: layers, Loss: nn.CrossEntropy})
	network.Param(0, nn.Bias).SetValues([]float32{1, 1, 1, -1})

	pixels := make([]byte, 100*digit.Pixels) // put some images here
	hidden := diagnosis.Profile(network, pixels)[0]
	fmt.Printf("%.0f%% of the %s neurons are dead\n", 100*hidden.Dead, hidden.Activation)
	// Output: 25% of the relu neurons are dead
}
