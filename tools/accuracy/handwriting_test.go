package accuracy

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/teach"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/tools/internal/realdata"
	"github.com/inkling-nn/inkling/weights"
)

func reader(t *testing.T) *nn.Network {
	needVectors(t)
	t.Parallel()
	return must(weights.Load(weights.Reader))
}

func samples(t *testing.T, name string) (all []ink.Sample) {
	file := must(os.Open(filepath.Join(realdata.Folder(t), name)))
	defer file.Close()
	for sample, err := range ink.ReadSamples(file) {
		all = append(all, must(sample, err))
	}
	return all
}

func read(network *nn.Network, strokes []ink.Stroke) ink.Reading {
	return must(ink.Drawing{Strokes: strokes}.Read(network))
}

// tally counts how often something holds.
type tally struct{ yes, all int }

func (c *tally) add(holds bool) {
	if c.all++; holds {
		c.yes++
	}
}

func (c tally) atLeast(t *testing.T, what string, floor float64) {
	t.Helper()
	share := float64(c.yes) / float64(c.all)
	t.Logf("%s: %.2f%% (%d of %d)", what, 100*share, c.yes, c.all)
	if !(share >= floor) {
		t.Errorf("%s is under %g%%", what, 100*floor)
	}
}

func TestShippedModelsOnMNIST(t *testing.T) {
	test := must(mnist.Load())[dataset.Test]
	tally{test.Correct(reader(t)), test.Len()}.atLeast(t, "reader", 0.996)
	tally{test.Correct(must(weights.Load(weights.Classic))), test.Len()}.atLeast(t, "classic", 0.945)
}

func TestPenDigits(t *testing.T) {
	network, random := reader(t), rand.New(rand.NewPCG(1, 1))
	var right, sure, unmoved tally
	var byDigit [10]tally
	for _, s := range samples(t, "pen/test.jsonl") {
		reading := read(network, s.Strokes)
		right.add(reading.Text == s.Label)
		byDigit[s.Label[0]-'0'].add(reading.Text == s.Label)
		sure.add(reading.Sure())

		scale, x, y := []float64{0.001, 0.37, 3, 1000}[random.IntN(4)], 1e4*random.NormFloat64(), 1e4*random.NormFloat64()
		for _, stroke := range s.Strokes {
			for i, p := range stroke {
				stroke[i] = ink.Point{x + scale*p[0], y + scale*p[1]}
			}
		}
		unmoved.add(read(network, s.Strokes).Text == reading.Text)
	}
	right.atLeast(t, "right", 0.99)
	sure.atLeast(t, "sure", 0.97)
	unmoved.atLeast(t, "the same when moved and scaled", 1)
	for d, c := range byDigit {
		c.atLeast(t, fmt.Sprint("digit ", d), 0.95)
	}
}

func TestNumbers(t *testing.T) {
	network := reader(t)
	var right tally
	for _, s := range samples(t, "made/numbers.jsonl") {
		right.add(read(network, s.Strokes).Text == s.Label)
	}
	right.atLeast(t, "wholly right", 0.945)
}

func TestScribbles(t *testing.T) {
	network := reader(t)
	var unsure tally
	for _, s := range samples(t, "made/scribbles.jsonl") {
		unsure.add(!read(network, s.Strokes).Sure())
	}
	unsure.atLeast(t, "unsure", 0.9)
}

func TestTeachingCostsLittle(t *testing.T) {
	network, data := reader(t), must(mnist.Load())
	before, taught := data[dataset.Test].Accuracy(network), 0
	for _, s := range samples(t, "pen/test.jsonl") {
		frame, label := ink.FrameStrokes(s.Strokes, ink.PenWidth), int(s.Label[0]-'0')
		if ink.ReadFrame(network, frame).Text == s.Label {
			continue
		}
		var lesson dataset.Set
		lesson.Add(frame[:], label)
		student := must(teach.Teach(network, lesson, data[dataset.Train].Slice(0, dataset.ShardSize)))
		cost := 100 * (before - data[dataset.Test].Accuracy(student))
		t.Logf("line %d costs %.2f points", s.Line, cost)
		if got := ink.ReadFrame(student, frame); got.Text != s.Label || !got.Sure() || cost >= 0.2 {
			t.Errorf("line %d: it now reads %q, at a cost of %.2f points", s.Line, got.Text, cost)
		}
		if taught++; taught == 5 {
			break
		}
	}
}
