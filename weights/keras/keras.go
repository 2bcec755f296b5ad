// Package keras opens models that Keras or TensorFlow.js saved whole: .h5, .keras and model.json.
//
// All three describe the layers by the same JSON, the config, and differ in where they keep the
// weights. model.go lists a config's layers, and chain.go turns them into a network one by one.
// Every network keeps within [nn.TabLimits]. Its input is taken to be pixel/255, to which the
// model's own Rescaling or Normalization is then applied.
package keras

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// tensor is an array of numbers that stay in the file until they are needed.
type tensor struct {
	shape []int
	at    numbers
}

// numbers gives the number at an index, where the last dimension changes fastest.
type numbers func(i int) float32

func constant(x float32) numbers { return func(int) float32 { return x } }

// store is a file's weights.
type store struct {
	// tensors returns those of a layer, in the order in which Keras makes them.
	tensors func(l layer) ([]tensor, error)

	flipped bool // the filters are for a true convolution, as Theano's are
}

// maxLayers is more than a network may have, since many of a model's layers add none to it.
const maxLayers = 4 * nn.MaxLayers

var errNoLayers = fault.New("keras-weights-only",
	`the file has weights but no layers, as from save_weights: save the whole model with model.save("model.keras")`)

// decode builds the network of a model's config.
func decode(model object, weights store) (*nn.Network, error) {
	layers, err := listLayers(model, nil)
	if err != nil {
		return nil, err
	}
	if len(layers) > maxLayers {
		return nil, fault.New("too-many-layers", "there are more than %d layers", maxLayers)
	}
	c, err := begin(inputDims(model, layers), weights)
	if err != nil {
		return nil, err
	}
	for _, l := range layers {
		if err := c.extend(l); err != nil {
			return nil, l.blame(err)
		}
	}
	return c.build()
}
