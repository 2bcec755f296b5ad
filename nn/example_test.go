package nn_test

import (
	"fmt"
	"log"

	"github.com/inkling-nn/inkling/nn"
)

// A 3-5-1 network learns whether an odd number of its inputs are on, which no
// network without a hidden layer can.
func Example() {
	layers, err := nn.ParseLayers("dense 5, tanh, dense 1")
	if err != nil {
		log.Fatal(err)
	}
	network, err := nn.New(nn.Architecture{Input: nn.Vector(3), Layers: layers, Loss: nn.BinaryCrossEntropy})
	if err != nil {
		log.Fatal(err)
	}
	if err := network.Randomize(nn.Normal, 1); err != nil {
		log.Fatal(err)
	}

	var examples nn.Table
	for i := range 8 {
		a, b, c := i>>2, i>>1&1, i&1
		examples = append(examples, nn.Example{X: []float32{float32(a), float32(b), float32(c)}, Target: []float32{float32(a ^ b ^ c)}})
	}
	trainer, err := nn.NewTrainer(network, examples, nn.Training{Optimizer: nn.Adam, Rate: 0.05, Batch: 8, Epochs: 500})
	if err != nil {
		log.Fatal(err)
	}
	if err := trainer.Train(); err != nil {
		log.Fatal(err)
	}

	for _, e := range examples[4:] {
		fmt.Printf("%v → %.0f\n", e.X, network.Predict(e.X))
	}
	// Output:
	// [1 0 0] → [1]
	// [1 0 1] → [0]
	// [1 1 0] → [0]
	// [1 1 1] → [1]
}
