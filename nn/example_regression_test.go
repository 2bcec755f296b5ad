package nn_test

import (
	"fmt"
	"log"

	"github.com/inkling-nn/inkling/nn"
)

// One neuron learns the line y = 3x + 5. The squared loss leaves its output free
// to be any number.
func Example_regression() {
	layers := nn.Layers{{Kind: nn.Dense, Units: 1}}
	network, err := nn.New(nn.Architecture{Input: nn.Vector(1), Layers: layers, Loss: nn.Squared})
	if err != nil {
		log.Fatal(err)
	}

	var examples nn.Table
	for x := float32(-2); x <= 2; x += 0.5 {
		examples = append(examples, nn.Example{X: []float32{x}, Target: []float32{3*x + 5}})
	}
	trainer, err := nn.NewTrainer(network, examples, nn.Training{Rate: 0.1, Batch: 3, Epochs: 100})
	if err != nil {
		log.Fatal(err)
	}
	if err := trainer.Train(); err != nil {
		log.Fatal(err)
	}

	fmt.Printf("w = %.2f, b = %.2f\n", network.Param(0, nn.Weight).Values(), network.Param(0, nn.Bias).Values())
	fmt.Printf("%.1f\n", network.Predict([]float32{0, 1, 10}))
	// Output:
	// w = [3.00], b = [5.00]
	// [5.0 8.0 35.0]
}
