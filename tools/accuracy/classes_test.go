package accuracy

import (
	"compress/gzip"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/files"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/nn/teach"
	"github.com/inkling-nn/inkling/tools/internal/realdata"
	"github.com/inkling-nn/inkling/weights"
)

// trainOnFiles trains conv with augment for 10 epochs. It returns the model as it opens from its file, and the test images.
func trainOnFiles(t *testing.T, names ...string) (*nn.Network, dataset.Set) {
	needVectors(t)
	t.Parallel()
	var list []files.File
	for _, name := range names {
		list = append(list, files.InMemory(filepath.Base(name), must(os.ReadFile(filepath.Join(realdata.Folder(t), name)))))
	}
	source := must(files.Read(list, dataset.MaxImages)).Loaded
	options := map[string]string{"preset": "conv", "augment": "true", "epochs": "10", "evaluate": "end"}
	recipe := must(preset.Parse(options))
	must(0, recipe.Fit(options, source))
	network := must(experiment.Start(recipe, weights.Load))
	must(experiment.Run(network, recipe, must(dataset.ReadSplit(source, recipe.Samples, false)), experiment.Observer{}))
	test := source[dataset.Test]
	tally{test.Correct(network), test.Len()}.atLeast(t, "right", 0.9)
	return must(weights.Decode(weights.Encode(network))), test
}

func TestCapitals(t *testing.T) {
	network, test := trainOnFiles(t, "unipen/capitals-train.jsonl.gz", "unipen/capitals-test.jsonl.gz")

	file := must(os.Open(filepath.Join(realdata.Folder(t), "unipen/capitals-test.jsonl.gz")))
	defer file.Close()
	var whole tally
	boxed := dataset.Set{Classes: test.Classes, Framing: ink.BoxFraming}
	for sample, err := range ink.ReadSamples(must(gzip.NewReader(file))) {
		if must(sample, err).Line%4 == 0 && len(sample.Strokes) > 1 {
			whole.add(len(read(network, sample.Strokes).Digits) == 1)
			boxed.Add(ink.Drawing{Strokes: sample.Strokes}.Frame(boxed.Framing)[:], boxed.Classes.Index(sample.Label))
		}
	}
	whole.atLeast(t, "of several strokes, and read as one", 0.99)
	tally{must(ink.ForNetwork(network, boxed)).Correct(network), boxed.Len()}.atLeast(t, "framed again", 0.88)

	before, taught := test.Accuracy(network), 0
	for i := 0; i < test.Len() && taught < 3; i += 97 {
		lesson := test.Slice(i, i+1)
		if lesson.Correct(network) == 1 {
			continue
		}
		student := must(teach.Teach(network, lesson, teach.Scribbles(ink.MassFraming)))
		cost := 100 * (before - test.Accuracy(student))
		t.Logf("a lesson costs %.2f points", cost)
		if taught++; lesson.Correct(student) == 0 || cost >= 0.5 || class.Of(student) != test.Classes {
			t.Errorf("image %d was not learned, or at a cost of %.2f points", i, cost)
		}
	}
}

// arc is part of an ellipse, with angles in turns.
func arc(x, y, wide, tall, from, to float64) (stroke ink.Stroke) {
	for i := range 25 {
		sin, cos := math.Sincos(2 * math.Pi * (from + (to-from)*float64(i)/24))
		stroke = append(stroke, ink.Point{x + wide*cos, y + tall*sin})
	}
	return stroke
}

func ring(x, y, radius float64) ink.Stroke { return arc(x, y, radius, radius, 0, 1) }

var doodles = map[string][]ink.Stroke{
	"cat": {
		arc(50, 60, 36, 32, 0, 1), {{22, 40}, {22, 5}, {42, 29}}, {{58, 29}, {78, 5}, {78, 40}},
		ring(38, 52, 2), ring(62, 52, 2), {{42, 76}, {50, 68}, {58, 76}},
		{{30, 64}, {0, 58}}, {{30, 71}, {2, 78}}, {{70, 64}, {100, 58}}, {{70, 71}, {98, 78}},
	},
	"rainbow": {arc(50, 60, 50, 55, 0.5, 1), arc(50, 60, 38, 42, 0.5, 1), arc(50, 60, 26, 29, 0.5, 1)},
	"train": {
		{{0, 25}, {0, 50}, {55, 50}, {55, 10}, {35, 10}, {35, 25}, {0, 25}}, {{8, 25}, {8, 8}, {16, 8}, {16, 25}},
		{{55, 42}, {64, 42}}, {{64, 25}, {64, 50}, {100, 50}, {100, 25}, {64, 25}},
		ring(12, 56, 6), ring(43, 56, 6), ring(72, 56, 6), ring(92, 56, 6),
	},
}

func TestDoodles(t *testing.T) {
	network, _ := trainOnFiles(t, "doodles/cat.npy", "doodles/rainbow.npy", "doodles/train.npy")
	if framing := network.Architecture().Framing; framing != ink.BoxFraming {
		t.Errorf("the model has the framing %q", framing)
	}
	random := rand.New(rand.NewPCG(1, 1))
	var varied tally
	for _, name := range class.Of(network).List() {
		for _, size := range []float64{0.01, 1, 300} {
			var strokes []ink.Stroke
			for _, stroke := range doodles[name] {
				moved := slices.Clone(stroke)
				for i, p := range stroke {
					moved[i] = ink.Point{size*p[0] - 70/size, size*p[1] + 500}
				}
				strokes = append(strokes, moved)
			}
			if got := read(network, strokes); got.Text != name || !got.Sure() {
				t.Errorf("a %s of size %g is read as %+v", name, size, got)
			}
		}
		for range 30 {
			varied.add(read(network, synthetic.Vary(doodles[name], random)).Text == name)
		}
	}
	varied.atLeast(t, "of distorted drawings", 0.9)
}
