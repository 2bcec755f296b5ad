package experiment_test

import (
	"encoding"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
)

func TestFrozenLayersHaveNoGradient(t *testing.T) {
	o := options{"layers": "dense 5, tanh, dense 4, batchnorm, tanh, dense 2", "epochs": "1"}
	set := bars()
	set.Add(set.Image(0), 0) // with as many of each class, their gradients could cancel
	for frozen, learning := range map[string][]bool{
		"0": {true, true, true}, "1": {false, true, true}, "3": {false, false, true}, "5": {false, false, true},
	} {
		o["frozen"] = frozen
		_, result := train(o, dataset.Split{Train: set})
		if got := result.History[0].Gradients; !slices.EqualFunc(got, learning, func(g float64, learns bool) bool { return g > 0 == learns }) {
			t.Errorf("with %s frozen, the gradients are %v", frozen, got)
		}
	}
}

func TestGradientsAreAbsentIfOnlyTheEndIsEvaluated(t *testing.T) {
	_, result := train(options{"evaluate": "end", "epochs": "1"}, dataset.Split{Train: bars()})
	if got := result.History[0].Gradients; got != nil {
		t.Errorf("got %v", got)
	}
}

func TestAResumedRunHasTheSameGradients(t *testing.T) {
	network, recipe, err := start(options{"epochs": "2", "batch": "1"}, bars())
	data, past, saved := dataset.Split{Train: bars()}, experiment.Past{Done: 1}, must(network, err)
	whole := must(experiment.Run(network, recipe, data, experiment.Observer{
		Checkpoint: func(trainer encoding.BinaryMarshaler) error {
			if past.Memory == nil {
				past.Memory, saved = must(trainer.MarshalBinary()), network.Clone()
			}
			return nil
		},
	}))
	past.History = whole.History[:1]
	resumed := must(experiment.Continue(saved, recipe, data, past, experiment.Observer{}))
	if got, want := resumed.History[1].Gradients, whole.History[1].Gradients; len(got) != 2 || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
