package nn_test

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

// interruptible has every kind of loop, and enough work for a batch to be interrupted in each.
const interruptible = "conv 13x3 same, batchnorm, gelu, dropout 0.1, conv 11x5 same, relu, avgpool 3 stride 1, " +
	"pool 5 stride 1, conv 3x3, pool 2, dense 9, batchnorm, dense 10"

// allowing returns a function that says yes so many times, and counts its calls.
func allowing(times int, calls *int) func() bool {
	return func() bool {
		*calls++
		return *calls <= times
	}
}

func TestAnInterruptedStepChangesNothing(t *testing.T) {
	for _, c := range []struct {
		name      string
		optimizer nn.Optimizer
		cores     int
	}{{"fused", nn.SGD, 1}, {"plain", nn.Adam, 1}, {"team", nn.Adam, 3}} {
		t.Run(c.name, func(t *testing.T) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(c.cores))
			first := network(t, image, interruptible, nn.CrossEntropy)
			table, _, _ := problem(first, 40, 0.5)
			step := func(proceed func() bool) ([]float32, error) {
				n, training := first.Clone(), nn.Training{Optimizer: c.optimizer, Rate: 0.1, Batch: len(table), Epochs: 1}
				_, err := must(nn.NewTrainer(n, table, training)).AdvanceWhile(proceed)
				return allValues(n), err
			}
			asked := 0
			if !slices.Equal(must(step(allowing(1<<30, &asked))), must(step(nil))) {
				t.Error("asking whether to proceed changed the step")
			}
			for _, times := range []int{0, asked / 4, asked / 2, asked * 3 / 4, asked - 1} {
				calls := 0
				got, err := step(allowing(times, &calls))
				if !errors.Is(err, nn.ErrInterrupted) || calls != times+1 || !slices.Equal(got, allValues(first)) {
					t.Errorf("refused after %d of %d: asked %d times, got %v, or the weights changed", times, asked, calls, err)
				}
			}
		})
	}
}

func TestShortStepsCanBeInterruptedToo(t *testing.T) {
	n := network(t, image, "dense 30, sigmoid, dense 10", nn.Quadratic)
	table, _, _ := problem(n, 10, 0.2)
	trainer := must(nn.NewTrainer(n, table, nn.Training{Rate: 0.1, Batch: 10, Epochs: 1000}))
	for !trainer.Done() {
		before := allValues(n)
		if _, err := trainer.AdvanceWhile(func() bool { return false }); err != nil {
			if !errors.Is(err, nn.ErrInterrupted) || !slices.Equal(allValues(n), before) {
				t.Errorf("got %v, or the weights changed", err)
			}
			return
		}
	}
	t.Error("it never asked")
}

// slow is examples that claim to take long to load, and counts how many were loaded.
type slow struct {
	nn.Table
	loaded int
}

func (*slow) LoadWork() int { return 1e9 }

func (s *slow) Load(i int, room, target []float32, random *rand.Rand) []float32 {
	s.loaded++
	return s.Table.Load(i, room, target, random)
}

func TestLoadingCanBeInterrupted(t *testing.T) {
	n := network(t, image, "dense 10", nn.CrossEntropy)
	table, _, _ := problem(n, 20, 0.2)
	examples, before, calls := &slow{Table: table}, allValues(n), 0
	_, err := must(nn.NewTrainer(n, examples, nn.Training{Rate: 1, Batch: 20, Epochs: 1})).AdvanceWhile(allowing(3, &calls))
	if !errors.Is(err, nn.ErrInterrupted) || examples.loaded != 3 || !slices.Equal(allValues(n), before) {
		t.Errorf("got %v after loading %d, or the weights changed", err, examples.loaded)
	}
}

func TestAnInterruptedPredictionLeavesTheNextRight(t *testing.T) {
	n := network(t, image, interruptible, nn.CrossEntropy)
	_, _, targets := problem(n, 40, 0)
	pixels := make([]byte, 40*image.Size())
	_, _ = rand.NewChaCha8([32]byte{}).Read(pixels)
	want, wantLoss := n.Clone().Assess(pixels, targets)

	calls := 0
	if _, _, err := n.AssessWhile(allowing(0, &calls), pixels, targets); !errors.Is(err, nn.ErrInterrupted) || calls != 1 {
		t.Errorf("it asked %d times, and got %v", calls, err)
	}
	got, loss, err := n.AssessWhile(func() bool { return true }, pixels, targets)
	if err != nil || loss != wantLoss || !slices.Equal(got, want) {
		t.Errorf("the next has a loss of %v, not %v, other outputs, or the error %v", loss, wantLoss, err)
	}
}
