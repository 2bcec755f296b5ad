package accuracy

import (
	"testing"

	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
)

func TestBaselines(t *testing.T) {
	needVectors(t)
	t.Parallel()
	data := must(dataset.ReadSplit(must(mnist.Load()), 50_000, false))
	if got := baseline.Guess(data.Test).Correct; got < 900 || got > 1100 {
		t.Errorf("guessing gets %d", got)
	}
	if got := baseline.Darkness(data.Train, data.Test).Correct; got != 2225 {
		t.Errorf("average darkness gets %d, and in the book 2225", got)
	}
	for m, floor := range map[baseline.SVM]float64{baseline.DefaultSVM: 0.94, baseline.TunedSVM: 0.983} {
		s := m.Score(data.Train, data.Test)
		tally{s.Correct, s.Total}.atLeast(t, m.Name, floor)
	}
	if got := baseline.TunedSVM.Score(data.Train.Slice(0, 1), data.Test).Correct; got != 892 {
		t.Errorf("having seen only a 5, an SVM gets %d, but there are 892 fives", got)
	}
}
