package ink_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
)

// symbols have several strokes, or look like one of those strokes.
var (
	symbolNames = []string{"H", "=", "川", "☺", "|", "-"}
	symbols     = [][]ink.Stroke{
		{{{0, 0}, {0, 100}}, {{80, 0}, {80, 100}}, {{8, 50}, {72, 50}}},
		{{{0, 30}, {100, 30}}, {{0, 70}, {100, 70}}},
		{{{10, 0}, {10, 60}, {0, 100}}, {{55, 10}, {55, 85}}, {{100, 0}, {100, 100}}},
		{
			{{30, 0}, {70, 0}, {100, 30}, {100, 70}, {70, 100}, {30, 100}, {0, 70}, {0, 30}, {30, 0}},
			{{35, 25}, {35, 40}}, {{65, 25}, {65, 40}}, {{28, 62}, {50, 76}, {72, 62}},
		},
		{{{0, 0}, {0, 100}}},
		{{{0, 50}, {100, 50}}},
	}
)

// symbolNetwork is trained on nothing but the symbols.
func symbolNetwork(t *testing.T, names []string, framing string) *nn.Network {
	t.Helper()
	classes, _ := class.New(names...)
	set, random := dataset.Set{Classes: classes}, rand.New(rand.NewPCG(1, 1))
	for i := range 100 * len(symbols) {
		label := i % len(symbols)
		set.Add(ink.Drawing{Strokes: synthetic.Vary(symbols[label], random)}.Frame(framing)[:], label)
	}
	network, _ := nn.New(nn.Architecture{Input: digit.Shape, Layers: nn.Layers{{Kind: nn.Dense, Units: len(names)}},
		Loss: nn.CrossEntropy, Classes: names, Framing: framing})
	trainer, err := nn.NewTrainer(network, &dataset.Examples{Set: set},
		nn.Training{Optimizer: nn.Adam, Rate: 0.01, Schedule: nn.Cosine, Batch: 16, Epochs: 5})
	if err == nil {
		err = trainer.Train()
	}
	if err != nil {
		t.Fatal(err)
	}
	return network
}

// inRow returns some of the symbols side by side.
func inRow(labels ...int) (row []ink.Stroke) {
	left := 0.0
	for _, label := range labels {
		for _, stroke := range symbols[label] {
			moved := slices.Clone(stroke)
			for i := range moved {
				moved[i][0] += left
			}
			row = append(row, moved)
		}
		left = ink.Bounds(row...).Right + 70
	}
	return row
}

// printed returns a picture of strokes in black on white, with a margin.
func printed(t *testing.T, strokes []ink.Stroke, margin int) *ink.Picture {
	t.Helper()
	const scale, pen = 2, 6
	var box ink.Box
	if strokes != nil {
		box = ink.Bounds(strokes...)
	}
	width, height := int(scale*box.Width())+pen+2*margin, int(scale*box.Height())+pen+2*margin
	pixels := bytes.Repeat([]byte{255}, 4*width*height)
	for _, stroke := range strokes {
		for i := range (len(stroke) - 1) * 200 {
			a, b, along := stroke[i/200], stroke[i/200+1], float64(i%200)/199
			x := margin + int(scale*(a[0]+along*(b[0]-a[0])-box.Left))
			y := margin + int(scale*(a[1]+along*(b[1]-a[1])-box.Top))
			for k := range pen * pen {
				clear(pixels[4*((y+k/pen)*width+x+k%pen):][:3])
			}
		}
	}
	picture, err := ink.NewPicture(width, height, bytes.NewReader(pixels))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func checkReads(t *testing.T, network *nn.Network, strokes []ink.Stroke, want string) {
	t.Helper()
	if got, err := (ink.Drawing{Strokes: strokes}).Read(network); err != nil || got.Text != want {
		t.Errorf("a drawing of %s reads %q (%v)", want, got.Text, err)
	}
	if got, err := printed(t, strokes, 40).Read(network); err != nil || got.Text != want {
		t.Errorf("a picture of %s reads %q (%v)", want, got.Text, err)
	}
}

func TestCharactersOfSeveralStrokesStayWhole(t *testing.T) {
	for _, framing := range []string{ink.MassFraming, ink.BoxFraming} {
		network := symbolNetwork(t, symbolNames, framing)
		for label, name := range symbolNames {
			checkReads(t, network, symbols[label], name)
		}
		checkReads(t, network, inRow(0, 3, 0), "H☺H")
		if got, _ := (ink.Drawing{Strokes: inRow(0, 1, 0, 5, 4)}).Read(network); got.Text != "H=H-|" {
			t.Errorf("H=H-| reads %q", got.Text)
		}
	}
}

func TestWithLongerNamesAllTheInkIsOneSymbol(t *testing.T) {
	names := []string{"aitch", "equals", "river", "smiley", "bar", "dash"}
	network := symbolNetwork(t, names, ink.BoxFraming)
	for label, name := range names {
		checkReads(t, network, symbols[label], name)
	}
	if got, _ := (ink.Drawing{Strokes: inRow(0, 3, 0)}).Read(network); len(got.Digits) != 1 {
		t.Errorf("a row is read as %q", got.Text)
	}
	checkReads(t, network, nil, "")
}

func TestAPictureIsFramedAsItsStrokesAre(t *testing.T) {
	for _, framing := range []string{ink.MassFraming, ink.BoxFraming} {
		for label, strokes := range symbols[:4] {
			for _, margin := range []int{0, 60} {
				got, want := printed(t, strokes, margin).Frame(framing), ink.Drawing{Strokes: strokes}.Frame(framing)
				if got == nil || cosine(got, want) < 0.85 {
					t.Errorf("%s with a margin of %d differs in the framing %q", symbolNames[label], margin, framing)
				}
			}
		}
	}
	if printed(t, nil, 40).Frame(ink.MassFraming) != nil {
		t.Error("blank paper has a frame")
	}
}

func TestImagesTakeANetworksLabelsAndFraming(t *testing.T) {
	network := symbolNetwork(t, symbolNames, ink.BoxFraming)
	classes, _ := class.New("川")
	river, set := ink.Drawing{Strokes: symbols[2]}, dataset.Set{Classes: classes}
	set.Add(river.Frame(ink.MassFraming)[:], 0)
	got, err := ink.ForNetwork(network, set)
	if err != nil || got.Labels[0] != 2 || cosine((*ink.Frame)(got.Pixels), river.Frame(ink.BoxFraming)) < 0.7 {
		t.Errorf("got %v, %v", got, err)
	}
	if !bytes.Equal(set.Pixels, river.Frame(ink.MassFraming)[:]) {
		t.Error("the original images have changed")
	}
}

func cosine(a, b *ink.Frame) float64 {
	var ab, aa, bb float64
	for i := range a {
		x, y := float64(a[i]), float64(b[i])
		ab, aa, bb = ab+x*y, aa+x*x, bb+y*y
	}
	return ab / math.Sqrt(aa*bb)
}
