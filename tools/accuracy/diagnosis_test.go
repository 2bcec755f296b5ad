package accuracy

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/weights"
)

var someDigits = sync.OnceValue(func() dataset.Split {
	return must(dataset.ReadSplit(must(mnist.Load()), 10_000, false))
})

// relabelled returns a set in which an image's label is one of so many classes.
func relabelled(set dataset.Set, classes int, label func(image, digit int) int) dataset.Set {
	result := dataset.Set{Classes: class.Numbered(classes)}
	for i, digit := range set.Labels {
		result.Add(set.Image(i), label(i, int(digit)))
	}
	return result
}

// shortRun trains with options that are written as "name=value;name=value", on
// some data's first 4,000 images for 3 epochs unless they say otherwise.
func shortRun(text string, data dataset.Split, prepare func(*nn.Network)) (experiment.Result, error) {
	options := map[string]string{"samples": "4000", "epochs": "3"}
	for option := range strings.SplitSeq(text, ";") {
		name, value, _ := strings.Cut(option, "=")
		options[name] = value
	}
	recipe := must(preset.Parse(options))
	must(0, recipe.Fit(options, dataset.Loaded{dataset.Train: data.Train}))
	network := must(experiment.Start(recipe, weights.Load))
	if prepare != nil {
		prepare(network)
	}
	data = dataset.Split{Train: data.Train.Slice(0, recipe.Samples), Test: data.Test.Slice(0, 1000)}
	return experiment.Run(network, recipe, data, experiment.Observer{})
}

// stack returns the option for so many hidden layers of a kind, and ten outputs.
func stack(count int, hidden string) string {
	return "layers=" + strings.Repeat(hidden+", ", count) + "dense 10"
}

// expectCause checks that a run ends with a warning, and that every warning has these words.
func expectCause(t *testing.T, words, options string, data dataset.Split, prepare func(*nn.Network)) {
	t.Helper()
	result := must(shortRun(options, data, prepare))
	for i, e := range result.History {
		if (e.Warning != "" || i == len(result.History)-1) && !strings.Contains(e.Warning, words) {
			t.Errorf("%s: epoch %d warns %q, want %q", options, e.Epoch, e.Warning, words)
		}
	}
}

var causes = map[string][]string{
	"is too large": {
		"rate=100", "rate=1", "preset=too-fast", "preset=deep;rate=0.5", "preset=conv;samples=500;rate=100",
		"optimizer=sgd;rate=5", "optimizer=sgd;rate=2;momentum=0.9", "preset=cross-entropy;rate=100",
		"preset=no-hidden;rate=300", "preset=four-bits;rate=1000", "rate=100;evaluate=end",
		"rate=100;" + stack(1, "dense 30, batchnorm, relu"), "rate=10;" + stack(2, "dense 30, sigmoid"),
		"rate=100;" + stack(1, "dense 30, relu, dropout 0.8"),
	},
	"is too small": {
		"rate=0.000001", "preset=too-slow", "preset=classic;rate=0.000001", "preset=conv;samples=500;rate=1e-7",
		"optimizer=sgd;rate=0.0005", "preset=online;rate=0.00001", "preset=vanishing;rate=1e-8",
		"optimizer=adamw;l2=0.01;rate=1e-6;" + stack(2, "dense 30, gelu"), "rate=1e-6;frozen=2",
		"rate=1e-7;" + stack(1, "dense 30, relu, dropout 0.8"),
	},
	"vanishing gradient": {
		"preset=vanishing", "preset=vanishing;evaluate=end", "optimizer=sgd;" + stack(6, "dense 30, sigmoid"),
		stack(10, "dense 20, sigmoid"), "preset=classic;init=scaled;" + stack(6, "dense 30, sigmoid"),
		"preset=cross-entropy;init=scaled;" + stack(7, "dense 50, sigmoid"),
		"optimizer=sgd;rate=0.1;gain=0.3;" + stack(8, "dense 30, tanh"),
	},
	"zero weights": {
		"init=zero", "preset=classic;init=zero", "preset=cross-entropy;init=zero", "preset=conv;samples=500;init=zero",
		"init=zero;" + stack(2, "dense 20, tanh"), "gain=1e-6;optimizer=sgd;rate=0.1;" + stack(3, "dense 30, relu"),
	},
	"too much L2": {
		"l2=5000", "l2=5000;samples=10000", "preset=classic;l2=200", "preset=cross-entropy;l2=5000",
		"preset=deep;l2=5000", "preset=conv;samples=500;l2=1000", "optimizer=adamw;l2=200",
		"preset=online;batch=10;epochs=1;l2=400",
	},
	"too narrow": {
		stack(1, "dense 1, relu"), stack(1, "dense 1"), "epochs=1;" + stack(1, "dense 2, tanh"),
		"preset=classic;" + stack(1, "dense 1, sigmoid"), "layers=dense 64, relu, dense 1, relu, dense 64, relu, dense 10",
		"samples=500;layers=conv 2x5, relu, avgpool 24, dense 10",
	},
	"too much dropout": {
		stack(1, "dense 100, relu, dropout 0.99"), stack(1, "dense 30, sigmoid, dropout 0.99"),
		stack(2, "dense 30, relu, dropout 0.9"), stack(2, "dense 30, relu, dropout 0.95"),
	},
	"too few images": {"samples=1", "samples=1;evaluate=end", "preset=classic;samples=3", "preset=conv;samples=12"},
	"are saturated":  {"preset=classic;gain=100", "gain=100;" + stack(2, "dense 30, tanh")},
	"are dead":       {stack(12, "dense 4, relu")},
	"few steps":      {"optimizer=sgd;rate=0.05;batch=4000;epochs=1"},
}

func TestEachCauseIsNamed(t *testing.T) {
	needVectors(t)
	for _, words := range slices.Sorted(maps.Keys(causes)) {
		t.Run(words, func(t *testing.T) {
			t.Parallel()
			for _, options := range causes[words] {
				expectCause(t, words, options, someDigits(), nil)
			}
		})
	}
}

func TestFaultsThatNoOptionShowsAreFoundInTheWeights(t *testing.T) {
	needVectors(t)
	fill := func(role nn.Role, value float32) func(*nn.Network) {
		return func(n *nn.Network) {
			p := n.Param(0, role)
			p.SetValues(slices.Repeat([]float32{value}, p.Len()))
		}
	}
	for _, options := range []string{"preset=quick", "preset=deep;optimizer=sgd;rate=0.1", "preset=conv;samples=500"} {
		expectCause(t, "are dead", options, someDigits(), fill(nn.Bias, -20))
		expectCause(t, "zero weights", options, someDigits(), fill(nn.Weight, 0))
	}
}

func TestCausesAreNamedForOtherClasses(t *testing.T) {
	needVectors(t)
	for _, classes := range []int{2, 5, 20} {
		digits := someDigits()
		change := func(set dataset.Set) dataset.Set {
			return relabelled(set, classes, func(i, digit int) int {
				if set.Image(i)[14*28+14] > 100 { // each digit makes two classes
					digit += 10
				}
				return digit % classes
			})
		}
		data, last := dataset.Split{Train: change(digits.Train), Test: change(digits.Test)}, fmt.Sprint("dense ", classes)
		expectCause(t, "is too large", "preset=deep;rate=100", data, nil)
		expectCause(t, "is too small", "rate=1e-8", data, nil)
		expectCause(t, "zero weights", "init=zero", data, nil)
		expectCause(t, "too much L2", "l2=50000", data, nil)
		expectCause(t, "too few images", "samples=1", data, nil)
		expectCause(t, "vanishing gradient", "preset=vanishing", data, nil)
		if classes > 2 {
			expectCause(t, "too narrow", "layers=dense 1, sigmoid, "+last, data, nil)
		}
	}
}

func TestRandomLabelsHaveNoCauseInTheNetwork(t *testing.T) {
	needVectors(t)
	data, random := someDigits(), rand.New(rand.NewPCG(1, 1))
	data.Train = relabelled(data.Train, 10, func(int, int) int { return random.IntN(10) })
	data.Test = relabelled(data.Test, 10, func(int, int) int { return random.IntN(10) })
	expectCause(t, "cannot tell", "batch=32;rate=0.001", data, nil)
}

func TestAnOverflowFromL2SaysSo(t *testing.T) {
	_, err := shortRun("preset=classic;l2=5000", someDigits(), nil)
	if !errors.Is(err, nn.ErrDiverged) || !strings.Contains(err.Error(), "smaller l2") {
		t.Errorf("got %v", err)
	}
}

func TestTheSuggestedRateLearns(t *testing.T) {
	needVectors(t)
	for _, options := range []string{"rate=100", "rate=1e-6", "optimizer=sgd;rate=20", "preset=too-fast", "preset=too-slow"} {
		_, rate, _ := strings.Cut(must(shortRun(options, someDigits(), nil)).Warning, "Try a rate of ")
		if result := must(shortRun(options+";rate="+rate, someDigits(), nil)); result.Warning != "" || *result.Accuracy < 0.3 {
			t.Errorf("%s: a rate of %s reaches %g, and warns %q", options, rate, *result.Accuracy, result.Warning)
		}
	}
}

func TestNoHealthyPresetIsWarnedOf(t *testing.T) {
	needVectors(t)
	for name := range floors {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			samples := map[string]string{"few": ";samples=100", "conv": ";samples=1000", "overfit": ";samples=1000"}[name]
			for seed := 1; seed <= 3; seed++ {
				for _, e := range must(shortRun(fmt.Sprint("preset=", name, ";seed=", seed, samples), someDigits(), nil)).History {
					if e.Warning != "" {
						t.Errorf("seed %d: %s", seed, e.Warning)
					}
				}
			}
		})
	}
}

func TestVanishingIsCuredByReluWithScaledWeights(t *testing.T) {
	needVectors(t)
	run := func(options map[string]string) experiment.Result {
		recipe := must(preset.Parse(options))
		return must(experiment.Run(must(experiment.NewNetwork(recipe)), recipe, someDigits(), experiment.Observer{}))
	}
	for _, seed := range []string{"1", "2", "3"} {
		options, fall := map[string]string{"preset": "vanishing", "seed": seed}, 0.0
		ill := run(options)
		for _, e := range ill.History {
			if fall = e.Gradients[len(e.Gradients)-1] / e.Gradients[0]; fall < 20 {
				t.Errorf("in epoch %d the gradients are %v", e.Epoch, e.Gradients)
			}
		}
		layers := must(preset.Parse(options)).Layers.String()
		options["layers"], options["init"] = strings.ReplaceAll(layers, "sigmoid", "relu"), "scaled"
		cured := run(options)
		t.Logf("seed %s: the gradient falls %.0f-fold; %.4f with sigmoid, %.4f with relu", seed, fall, *ill.Accuracy, *cured.Accuracy)
		if *cured.Accuracy < 0.92 || cured.Warning != "" {
			t.Errorf("with relu it reaches %g, and warns %q", *cured.Accuracy, cured.Warning)
		}
	}
}
