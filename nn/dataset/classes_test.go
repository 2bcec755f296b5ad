package dataset_test

import (
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
)

func TestASetWithSomeDigitsIsScoredByName(t *testing.T) {
	sevens, err := nn.New(nn.Architecture{Input: digit.Shape, Layers: nn.Layers{{Kind: nn.Dense, Units: 10}}, Loss: nn.CrossEntropy})
	if err != nil {
		t.Fatal(err)
	}
	sevens.Param(0, nn.Bias).SetValues([]float32{7: 1, 9: 0})
	set := dataset.Set{Pixels: make([]byte, 3*digit.Pixels), Labels: []uint16{1, 0, 1}}
	if set.Classes, err = class.New("3", "7"); err != nil || set.Correct(sevens) != 2 {
		t.Errorf("a network that always says 7 gets %d of 7, 3, 7 (%v)", set.Correct(sevens), err)
	}
}
