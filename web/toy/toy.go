// Package toy holds the tutorial's small experiments. Each has a few knobs, does
// its arithmetic with package nn, and describes the result as a [Scene], which
// web/ui draws.
package toy

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/words"
)

// Toy is an experiment.
type Toy interface {
	// Knobs returns its settings, as they are at first.
	Knobs() Knobs

	Scene(Knobs) Scene
}

// Player is a toy with a button.
type Player interface {
	Button() words.Phrase

	// Play is called for each frame after a press, from 0, until it returns false.
	// It may turn the knobs.
	Play(k Knobs, frame int) (more bool)
}

// Scene is what a toy shows. Any part may be absent.
type Scene struct {
	Wiring    *Wiring
	Charts    []chart.Chart
	Equations [][]Matrix
	Table     [][]string // the first row is the headings
	Note      string     // the upshot, in a sentence

	// Facts are for the page around the figure, which may grade them.
	Facts map[string]any
}

// Matrix is one term of an equation.
type Matrix struct {
	Sign    string // what stands before it
	Name    string
	Columns int
	Values  []float32 // row by row
}

// build returns a network of dense layers and sigmoids. tensors are its weights
// and biases, layer by layer.
func build(inputs int, layers string, loss nn.Loss, tensors ...[]float64) *nn.Network {
	network := must(nn.New(nn.Architecture{Input: nn.Vector(inputs), Layers: must(nn.ParseLayers(layers)), Loss: loss}))
	for i, tensor := range tensors {
		network.Params()[i].SetValues(floats(tensor...))
	}
	return network
}

// neuron returns the network a = σ(w·x + b).
func neuron(loss nn.Loss, w, b float64) *nn.Network {
	return build(1, "dense 1", loss, []float64{w}, []float64{b})
}

// output returns what a network of one input and one output makes of x.
func output(network *nn.Network, x float64) float64 { return float64(network.Predict(floats(x))[0]) }

func floats(values ...float64) []float32 {
	narrow := make([]float32, len(values))
	for i, v := range values {
		narrow[i] = float32(v)
	}
	return narrow
}

// must is for calls whose arguments this package has fixed.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func two[T float32 | float64](v T) string   { return words.Number("%.2f", v) }
func three[T float32 | float64](v T) string { return words.Number("%.3f", v) }

var say = words.Say
