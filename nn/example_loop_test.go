package nn_test

import (
	"fmt"
	"log"

	"github.com/inkling-nn/inkling/nn"
)

// A training loop of one's own learns exclusive or, and stops when the loss is low enough.
func ExampleUpdater() {
	layers, err := nn.ParseLayers("dense 8, tanh, dense 1")
	if err != nil {
		log.Fatal(err)
	}
	network, err := nn.New(nn.Architecture{Input: nn.Vector(2), Layers: layers, Loss: nn.BinaryCrossEntropy})
	if err != nil {
		log.Fatal(err)
	}
	if err := network.Randomize(nn.Scaled, 1); err != nil {
		log.Fatal(err)
	}
	updater, err := nn.NewUpdater(network, nn.UpdateRule{Optimizer: nn.Adam, Rate: 0.05})
	if err != nil {
		log.Fatal(err)
	}

	x := []float32{0, 0, 0, 1, 1, 0, 1, 1} // a batch: four examples, one after another
	targets := []float32{0, 1, 1, 0}
	for range 1000 {
		loss := network.Backpropagate(x, targets) // forward and backward
		if loss < 0.01 {
			break
		}
		if err := updater.Step(); err != nil {
			log.Fatal(err)
		}
	}

	fmt.Printf("%.0f\n", network.Predict(x))
	// Output: [0 1 1 0]
}
