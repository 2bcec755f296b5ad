package experiment_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/weights"
)

type options = map[string]string

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// blanks returns an empty image of each of so many classes.
func blanks(classes int) (set dataset.Set) {
	var names []string
	for label := range classes {
		names = append(names, fmt.Sprint("class ", label))
		set.Add(make([]byte, digit.Pixels), label)
	}
	set.Classes = must(class.New(names...))
	return set
}

// bars returns one image of a level bar, and one of an upright bar.
func bars() dataset.Set {
	set := blanks(2)
	for along := 4; along < 24; along++ {
		for across := 13; across < 15; across++ {
			set.Image(0)[across*digit.Side+along], set.Image(1)[along*digit.Side+across] = 255, 255
		}
	}
	return set
}

func start(o options, set dataset.Set) (*nn.Network, preset.Recipe, error) {
	recipe, err := preset.Parse(o)
	if err != nil {
		return nil, recipe, err
	}
	must(0, recipe.Fit(o, dataset.Loaded{dataset.Train: set}))
	network, err := experiment.Start(recipe, weights.Load)
	return network, recipe, err
}

func train(o options, data dataset.Split) (*nn.Network, experiment.Result) {
	network, recipe, err := start(o, data.Train)
	return network, must(experiment.Run(must(network, err), recipe, data, experiment.Observer{}))
}

func TestFewLearnsFromOneDrawingAClassAndNoTestImages(t *testing.T) {
	network, result := train(options{"preset": "few"}, dataset.Split{Train: bars()})
	if p := network.PredictPixels(bars().Pixels); p[0] < 0.8 || p[3] < 0.8 || result.Accuracy != nil {
		t.Errorf("it predicts %v, and ends as %+v", p, result)
	}
}

func TestOnlyFrozenLayersKeepReadersWeights(t *testing.T) {
	reader := must(weights.Load(weights.Reader))
	for _, frozen := range []int{0, 5, 10} {
		o := options{"preset": "few", "frozen": fmt.Sprint(frozen), "epochs": "3"}
		network, _ := train(o, dataset.Split{Train: bars()})
		for _, layer := range []int{0, 2, 5, 7} {
			same := slices.Equal(network.Param(layer, nn.Weight).Values(), reader.Param(layer, nn.Weight).Values())
			if same != (layer < frozen) {
				t.Errorf("with %d frozen, whether layer %d is reader's is %t", frozen, layer, same)
			}
		}
	}
}

func TestLayersThatCannotStartFromReaderAreRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"dense 30, relu, dense 2", "0", "layers: layer 1 (dense 30) cannot start from reader"},
		{"conv 16x3, relu, conv 8x3, relu, dense 2", "4", "layers: layer 3 (conv 8x3) cannot start from reader"},
		{"conv 16x3, relu, dense 2", "3", "frozen: 3 layers are frozen, but the network has 3"},
	} {
		_, _, err := start(options{"preset": "few", "layers": c[0], "frozen": c[1]}, bars())
		if err == nil || !strings.HasPrefix(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[0], err, c[2])
		}
	}
}

// Blank images all get one answer, which is right for just one class.
func TestChanceFollowsTheClasses(t *testing.T) {
	for _, classes := range []int{2, 3, 26, class.Most} {
		for _, evaluate := range []string{"epoch", "end"} {
			o, set := options{"layers": fmt.Sprint("dense ", classes), "epochs": "1", "evaluate": evaluate}, blanks(classes)
			if _, result := train(o, dataset.Split{Train: set, Test: set}); !strings.Contains(result.Warning, "at chance") {
				t.Errorf("%v: there is no warning in %+v", o, result)
			}
			if _, result := train(o, dataset.Split{Train: set}); result.Warning != "" {
				t.Errorf("%v: with no test images, it warns that %s", o, result.Warning)
			}
		}
	}
	if _, result := train(options{"preset": "few"}, dataset.Split{Train: bars(), Test: bars()}); result.Warning != "" {
		t.Errorf("a network that has learned warns that %s", result.Warning)
	}
}
