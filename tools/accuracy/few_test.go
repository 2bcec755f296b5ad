package accuracy

import (
	"compress/gzip"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/tools/internal/realdata"
	"github.com/inkling-nn/inkling/weights"
)

// drawings returns the frames of a gzipped stroke file, by their labels.
func drawings(t *testing.T, name string) map[string][]*ink.Frame {
	file := must(os.Open(filepath.Join(realdata.Folder(t), name)))
	defer file.Close()
	frames := map[string][]*ink.Frame{}
	for sample, err := range ink.ReadSamples(must(gzip.NewReader(file))) {
		frames[sample.Label] = append(frames[sample.Label], ink.FrameStrokes(must(sample, err).Strokes, ink.PenWidth))
	}
	return frames
}

// choose returns so many drawings of each class at random, or all that there are.
func choose(from map[string][]*ink.Frame, names []string, each int, random *rand.Rand) dataset.Set {
	set := dataset.Set{Classes: must(class.New(names...))}
	for label, name := range names {
		for _, i := range random.Perm(len(from[name]))[:min(each, len(from[name]))] {
			set.Add(from[name][i][:], label)
		}
	}
	return set
}

func trainFew(set dataset.Set) *nn.Network {
	options := map[string]string{"preset": "few"}
	recipe := must(preset.Parse(options))
	must(0, recipe.Fit(options, dataset.Loaded{dataset.Train: set}))
	network := must(experiment.Start(recipe, weights.Load))
	must(experiment.Run(network, recipe, dataset.Split{Train: set}, experiment.Observer{}))
	return network
}

// TestFewCapitals makes ten random choices of ten capitals, and of five drawings of each.
func TestFewCapitals(t *testing.T) {
	needVectors(t)
	t.Parallel()
	train, test := drawings(t, "unipen/capitals-train.jsonl.gz"), drawings(t, "unipen/capitals-test.jsonl.gz")
	random, letters := rand.New(rand.NewPCG(1, 1)), strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "")
	const sure = 0.7
	var right, sureOfOwn, unsureOfOthers tally
	for range 10 {
		random.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
		network := trainFew(choose(train, letters[:10], 5, random))
		own, others := choose(test, letters[:10], dataset.MaxImages, random), choose(test, letters[10:], 20, random)
		outputs := network.PredictPixels(own.Pixels)
		correct := own.Matches(outputs)
		t.Logf("%s: %.1f%%", letters[:10], 100*float64(correct)/float64(own.Len()))
		right.yes, right.all = right.yes+correct, right.all+own.Len()
		for p := range slices.Chunk(outputs, 10) {
			sureOfOwn.add(slices.Max(p) >= sure)
		}
		for p := range slices.Chunk(network.PredictPixels(others.Pixels), 10) {
			unsureOfOthers.add(slices.Max(p) < sure)
		}
	}
	right.atLeast(t, "right", 0.88)
	sureOfOwn.atLeast(t, "sure of its own letters", 0.65)
	unsureOfOthers.atLeast(t, "unsure of other letters", 0.75)
}
