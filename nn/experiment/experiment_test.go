package experiment_test

import (
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
)

func TestOptionsChooseTheFirstWeights(t *testing.T) {
	firstWeight := func(options map[string]string) float32 {
		recipe, err := preset.Parse(options)
		if err != nil {
			t.Fatal(err)
		}
		network, err := experiment.NewNetwork(recipe)
		if err != nil {
			t.Fatal(err)
		}
		return network.Param(0, nn.Weight).Values()[0]
	}
	usual := firstWeight(nil)
	if got := firstWeight(map[string]string{"gain": "4"}); got != 4*usual || usual == 0 {
		t.Errorf("a gain of 4 turned %g into %g", usual, got)
	}
	if got := firstWeight(map[string]string{"init": "zero"}); got != 0 {
		t.Errorf("init=zero gave %g", got)
	}
}
