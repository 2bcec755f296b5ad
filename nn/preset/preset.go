// Package preset holds named recipes for training a network on digits, and the
// options that change them. The command line, the page and the JavaScript API
// all spell those options the same way, and all parse them here.
package preset

import (
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// Default names the preset that applies where none is chosen.
const Default = "quick"

// Recipe is everything that determines a run, given its data.
type Recipe struct {
	nn.Architecture
	nn.Training
	Init      nn.Init
	Gain      float64 // multiplies the first weights; 0 stands for 1
	Frozen    int     // how many of the first layers keep their weights
	Samples   int     // how many training images to use, from the first
	Augment   bool    // distort each training image at random
	AtEndOnly bool    // measure accuracy only after the last epoch
	TestLast  bool    // where there are validation images, leave the test images until the last epoch

	Names *class.Names // for labels that are numbers; nil leaves them as they are
}

// Preset is a named recipe.
type Preset struct {
	Name      string
	About     string  // what it shows, in a sentence
	Published float64 // the accuracy in Nielsen's book, as a fraction; 0 if it gives none
	base      func() Recipe
	options   string // changes to base, as name=value;name=value
}

// All lists the presets.
var All = []Preset{
	{"quick", "A modern recipe that learns in about a second.", 0, modern, ""},
	{"conv", "Filters that slide over the image: the way to 99%.", 0, modern,
		"layers=conv 8x5, relu, pool 2, conv 16x5, relu, pool 2, dense 10;batch=32;samples=60000;epochs=3"},
	{"deep", "Three hidden layers, each building on the one before.", 0, modern,
		"layers=dense 128, relu, dense 64, relu, dense 32, relu, dense 10;rate=0.003;samples=50000;epochs=8"},
	{"few", "Learns from a handful of drawings, by starting from what reader knows.", 0, modern,
		"layers=" + readerFeatures + ", dense 10;init=reader;frozen=10;augment=true;" +
			"rate=0.002;batch=10;epochs=60;smoothing=0.1;evaluate=end"},
	{"classic", "The 784-30-10 network from chapter 1 of Nielsen's book.", 0.9542, classic, ""},
	{"classic-15", "The classic network with half the hidden neurons.", 0, classic, "layers=dense 15, sigmoid, dense 10"},
	{"classic-100", "The classic network with 100 hidden neurons.", 0.9659, classic, "layers=dense 100, sigmoid, dense 10"},
	{"no-hidden", "No hidden layer: each output looks straight at the pixels.", 0.84, classic, "layers=dense 10"},
	{"four-bits", "Four outputs that spell the digit in binary.", 0, classic, "layers=dense 30, sigmoid, dense 4"},
	{"too-slow", "Steps so small that it barely learns.", 0.2142, classic, "layers=dense 100, sigmoid, dense 10;rate=0.001"},
	{"too-fast", "Steps so large that it never settles.", 0.10, classic, "rate=100"},
	{"vanishing", "So many sigmoid layers that the first ones hardly learn.", 0, classic,
		"layers=dense 30, sigmoid, dense 30, sigmoid, dense 30, sigmoid, dense 30, sigmoid, dense 30, sigmoid, dense 10;" +
			"loss=cross-entropy;init=scaled;rate=0.03;samples=10000;epochs=10"},
	{"online", "One image at a time, in order.", 0, classic,
		"layers=dense 13, sigmoid, dense 10;batch=1;rate=0.1;samples=60000;epochs=10;shuffle=false"},
	{"cross-entropy", "Chapter 3: a better loss, and a pull toward small weights.", 0.9649, classic,
		"loss=binary-cross-entropy;rate=0.5;l2=5"},
	{"overfit", "So few images that it learns them by heart.", 0.8227, classic,
		"loss=binary-cross-entropy;rate=0.5;samples=1000;epochs=400"},
}

// readerFeatures is the first ten layers of the shipped reader. Those after them see little but digits.
const readerFeatures = "conv 16x3, relu, conv 32x3, relu, pool 2, conv 48x3, relu, conv 64x3, relu, pool 2"

func modern() Recipe {
	return Recipe{
		Architecture: nn.Architecture{Input: digit.Shape, Layers: oneHidden(128, nn.Relu), Loss: nn.CrossEntropy},
		Training:     nn.Training{Optimizer: nn.Adam, Rate: 0.005, Schedule: nn.Cosine, Batch: 64, Epochs: 10, Seed: 1},
		Init:         nn.Scaled, Gain: 1, Samples: 10_000,
	}
}

func classic() Recipe {
	return Recipe{
		Architecture: nn.Architecture{Input: digit.Shape, Layers: oneHidden(30, nn.Sigmoid), Loss: nn.Quadratic},
		Training:     nn.Training{Optimizer: nn.SGD, Rate: 3, Schedule: nn.Constant, Batch: 10, Epochs: 30, Seed: 1},
		Init:         nn.Normal, Gain: 1, Samples: 50_000,
	}
}

func oneHidden(neurons int, activation nn.Kind) nn.Layers {
	return nn.Layers{{Kind: nn.Dense, Units: neurons}, {Kind: activation}, {Kind: nn.Dense, Units: digit.Count}}
}

// Find returns the preset with this name.
func Find(name string) (Preset, error) {
	var names []string
	for _, p := range All {
		if p.Name == name {
			return p, nil
		}
		names = append(names, p.Name)
	}
	return Preset{}, fault.OneOf(name, names...)
}

// Recipe returns the preset's recipe.
func (p Preset) Recipe() Recipe {
	r := p.base()
	for option := range strings.SplitSeq(p.options, ";") {
		if name, value, ok := strings.Cut(option, "="); ok {
			if err := r.Set(name, value); err != nil {
				panic(err)
			}
		}
	}
	return r
}
