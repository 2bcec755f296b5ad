package accuracy

import (
	"bytes"
	"compress/gzip"
	"math/rand/v2"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
	"github.com/inkling-nn/inkling/weights"
)

const curvedFour = "a one-stroke 4 with a curved back"

// hardStyles are drawn apart from the outlines that the reader is trained on.
var hardStyles = map[string]map[string][]ink.Stroke{
	curvedFour: {
		"4": {append(arc(42, 30, 40, 34, 0.71, 0.21), ink.Point{54, 38}, ink.Point{49, 104})},
	},
	"a slash that overshoots": {
		"0": {arc(30, 50, 27, 42, 0, 1), {{76, -20}, {-14, 120}}},
	},
	"a long upstroke": {"1": {{{0, 82}, {44, 0}, {48, 100}}}},
	"a 1 like a Λ":    {"1": {{{0, 98}, {34, 0}, {60, 100}}}},
	"a 9 like a ρ":    {"9": {append(arc(34, 22, 24, 22, 0.3, -0.55), ink.Point{20, 66}, ink.Point{14, 104})}},
	"square digits": {
		"0": {{{0, 0}, {62, 0}, {62, 100}, {0, 100}, {0, 0}}},
		"2": {{{0, 0}, {62, 0}, {62, 52}, {0, 52}, {0, 100}, {62, 100}}},
		"3": {{{0, 0}, {62, 0}, {62, 100}, {0, 100}}, {{0, 52}, {62, 52}}},
		"4": {{{0, 0}, {0, 52}, {62, 52}}, {{62, 0}, {62, 100}}},
		"5": {{{62, 0}, {0, 0}, {0, 52}, {62, 52}, {62, 100}, {0, 100}}},
		"6": {{{62, 0}, {0, 0}, {0, 100}, {62, 100}, {62, 52}, {0, 52}}},
		"7": {{{0, 0}, {62, 0}, {62, 100}}},
		"8": {{{0, 0}, {62, 0}, {62, 100}, {0, 100}, {0, 0}}, {{0, 52}, {62, 52}}},
		"9": {{{62, 52}, {0, 52}, {0, 0}, {62, 0}, {62, 100}, {0, 100}}},
	},
}

func TestHardStyles(t *testing.T) {
	network := reader(t)
	for style, digits := range hardStyles {
		var right tally
		for label, strokes := range digits {
			random := rand.New(rand.NewPCG(1, 1))
			for range 100 {
				reading := ink.ReadFrame(network, ink.FrameStrokes(synthetic.Vary(strokes, random), ink.PenWidth))
				right.add(reading.Text == label && reading.Sure())
			}
		}
		floor := 0.85
		if style == curvedFour { // which is also how some people write an open 9, so it is often in doubt
			floor = 0.7
		}
		right.atLeast(t, style+", right and sure", floor)
	}
}

func TestPenDigitsInOtherConditions(t *testing.T) {
	network, random := reader(t), rand.New(rand.NewPCG(1, 1))
	var bold, square, cutOut, honest, pairs tally
	all := samples(t, "pen/test.jsonl")
	for i, s := range all {
		bold.add(ink.ReadFrame(network, ink.FrameStrokes(s.Strokes, 5)).Text == s.Label)
		squared := synthetic.Square(s.Strokes, random)
		square.add(ink.ReadFrame(network, ink.FrameStrokes(squared, ink.PenWidth)).Text == s.Label)

		damaged := synthetic.Lean(synthetic.Damage(s.Strokes, random), random)
		reading := ink.ReadFrame(network, synthetic.Scan(ink.FrameStrokes(damaged, ink.PenWidth), random))
		cutOut.add(reading.Text == s.Label)
		honest.add(reading.Text == s.Label || !reading.Sure())

		pair := synthetic.Number(random, s.Strokes, all[(i+1)%len(all)].Strokes)
		pairs.add(!ink.ReadFrame(network, ink.FrameStrokes(pair, ink.PenWidth)).Sure())
	}
	bold.atLeast(t, "very bold", 0.96)
	square.atLeast(t, "squared", 0.97)
	cutOut.atLeast(t, "leaning, damaged and scanned", 0.93)
	honest.atLeast(t, "the same, right or unsure", 0.965)
	pairs.atLeast(t, "two framed as one, unsure", 0.98)
}

func TestCapitalsAreNotSureDigits(t *testing.T) {
	network, capitals := reader(t), drawings(t, "unipen/capitals-test.jsonl.gz")
	var unsure tally
	for _, letter := range "AEFHKMNRVWX" {
		for _, frame := range capitals[string(letter)] {
			unsure.add(!ink.ReadFrame(network, frame).Sure())
		}
	}
	unsure.atLeast(t, "unsure", 0.97)
}

func TestReaderIsSmall(t *testing.T) {
	file := must(weights.File(weights.Reader))
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	must(packer.Write(file))
	must(0, packer.Close())
	products := must(weights.Decode(file)).Plan().Products()
	if len(file) > 190_000 || packed.Len() > 100_000 || products > 6_100_000 {
		t.Errorf("it has %d bytes, %d gzipped, and takes %d multiplications", len(file), packed.Len(), products)
	}
}
