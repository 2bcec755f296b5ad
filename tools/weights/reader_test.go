package main

import (
	"math"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
)

func TestTargetsOfDigitsCapitalsAndOtherThings(t *testing.T) {
	doubts := map[int]bool{0: false, 9: false, firstCapital: true, firstCapital + 'B' - 'A': false, somethingElse: true}
	for output, doubted := range doubts {
		target, sum := make([]float32, trainingOutputs), 0.0
		setTarget(target, output)
		for _, v := range target {
			sum += float64(v)
		}
		equalOdds := target[0] > 0 && slices.Min(target[:digit.Count]) == slices.Max(target[:digit.Count])
		if math.Abs(sum-1) > 1e-6 || target[output] == 0 || equalOdds != doubted {
			t.Errorf("output %d has the target %v", output, target)
		}
	}
}

func TestCuttingOutputsKeepsTheOddsAmongDigits(t *testing.T) {
	layers, err := nn.ParseLayers(readerLayers)
	if err != nil {
		t.Fatal(err)
	}
	network, err := withOutputs(layers, trainingOutputs)
	if err != nil {
		t.Fatal(err)
	}
	if err := network.Randomize(nn.Scaled, 1); err != nil {
		t.Fatal(err)
	}
	reader, err := digitsOnly(network)
	if err != nil {
		t.Fatal(err)
	}
	seven := ink.FrameStrokes([]ink.Stroke{{{0, 0}, {6, 0}, {2, 10}}}, ink.PenWidth)[:]
	want := digit.Probabilities(network.PredictPixels(seven)[:digit.Count])
	for d, got := range reader.PredictPixels(seven) {
		if math.Abs(float64(got/want[d])-1) > 1e-4 {
			t.Errorf("the probability of %d is %g, want %g", d, got, want[d])
		}
	}
}
