package diagram

import (
	"math"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/weights"
)

var seven = ink.FrameStrokes([]ink.Stroke{{{40, 40}, {140, 40}, {80, 200}}}, ink.PenWidth)[:]

var sixSigmoids = strings.Repeat("dense 30, sigmoid, ", 6) + "dense 10"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// open returns a shipped network, or an untrained one that has some layers.
func open(layers string) *Network {
	if layers == weights.Reader || layers == weights.Classic {
		return NewNetwork(must(weights.Load(layers)).Folded())
	}
	recipe := must(preset.Parse(map[string]string{"preset": "quick"}))
	recipe.Layers = must(nn.ParseLayers(layers))
	return NewNetwork(must(experiment.NewNetwork(recipe)).Folded())
}

func forward(n *Network) *Signal { return n.Activations(n.Source.Trace(seven), Forward) }

func backward(n *Network) *Signal {
	target := make([]float32, n.Source.Plan().Outputs())
	target[1] = 1
	return n.Errors(n.Source.Trace(seven), target)
}

func picture(s *Signal, width, height float64) *Picture {
	return &Picture{Signal: s, Layout: Arrange(s.Layers, width, height, 1), Pixels: seven}
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-3*math.Abs(b)+1e-9 }
