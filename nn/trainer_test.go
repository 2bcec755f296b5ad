package nn_test

import (
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
)

const everyKind = "conv 8x5 same, batchnorm, relu, pool 2, conv 16x5, tanh, dropout 0.1, dense 20, sigmoid, dense 10"

func trained(t *testing.T, layers string, count int, training nn.Training) *nn.Network {
	t.Helper()
	n := network(t, image, layers, nn.CrossEntropy)
	examples, _, _ := problem(n, count, 0.2)
	if err := must(nn.NewTrainer(n, examples, training)).Train(); err != nil {
		t.Fatal(err)
	}
	return n
}

func TestSeedReplaysARun(t *testing.T) {
	run := func(seed uint64) []float32 {
		return allValues(trained(t, everyKind, 70, nn.Training{Optimizer: nn.Adam, Rate: 0.01, Batch: 32, Epochs: 2, Seed: seed}))
	}
	if !slices.Equal(run(1), run(1)) {
		t.Error("one seed gave two runs")
	}
	if slices.Equal(run(1), run(2)) {
		t.Error("two seeds gave one run")
	}
}

// A batch is cut up for the cache, for the cores and for prompt returns. None of
// that may change the step.
func TestOneStepIsTheMeanGradient(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3)) // which wasm ignores
	for layers, count := range map[string]int{
		"dense 300, tanh, dense 10":                             1001,
		"conv 8x5, relu, pool 2, dense 10":                      200,
		"conv 8x5, batchnorm, tanh, conv 4x5, pool 2, dense 10": 50,
	} {
		n := network(t, image, layers, nn.CrossEntropy)
		_, x, targets := problem(n, count, 0.2)
		n.Backpropagate(x, targets)
		after := trained(t, layers, count, nn.Training{Rate: 2, Batch: 5000, Epochs: 1})
		for k, p := range n.Params() {
			want := p.Values()
			for i, gradient := range p.Gradient() {
				want[i] -= 2 * gradient
			}
			near(t, layers+": "+p.Name, after.Params()[k].Values(), want, 2e-5)
		}
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	for _, layers := range []string{"dense 30, sigmoid, dense 10", everyKind} {
		n := network(t, image, layers, nn.CrossEntropy)
		examples, _, _ := problem(n, 75, 0.2)
		trainer := must(nn.NewTrainer(n, examples, nn.Training{Optimizer: nn.Adam, Rate: 0.01, Batch: 32, Epochs: 100}))
		must(trainer.Epoch())
		if allocations := testing.AllocsPerRun(10, func() { must(trainer.Epoch()) }); allocations != 0 {
			t.Errorf("%s: %g allocations in an epoch", layers, allocations)
		}
	}
}

func TestDivergenceIsReported(t *testing.T) {
	n := network(t, nn.Vector(20), "dense 20, relu, dense 20, relu, dense 3", nn.CrossEntropy)
	examples, _, _ := problem(n, 50, 1)
	if err := must(nn.NewTrainer(n, examples, nn.Training{Rate: 1e20, Batch: 5, Epochs: 3})).Train(); !errors.Is(err, nn.ErrDiverged) {
		t.Errorf("got %v", err)
	}
}

func TestBadTrainingIsRefused(t *testing.T) {
	n := network(t, nn.Vector(2), "dense 2, batchnorm, dense 2", nn.Quadratic)
	examples, _, _ := problem(n, 4, 1)
	for want, training := range map[string]nn.Training{
		"rate is NaN":     {Rate: math.NaN(), Batch: 2, Epochs: 1},
		"batch is 0":      {Rate: 1, Epochs: 1},
		"0 epochs":        {Rate: 1, Batch: 2},
		"momentum is 1":   {Rate: 1, Batch: 2, Epochs: 1, Momentum: 1},
		"needs 2 or more": {Rate: 1, Batch: 1, Epochs: 1},
		"sgd, adam":       {Rate: 1, Batch: 2, Epochs: 1, Optimizer: "eve"},
	} {
		if _, err := nn.NewTrainer(n, examples, training); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSchedules(t *testing.T) {
	for schedule, want := range map[nn.Schedule][]float32{
		nn.Constant: {1, 1, 1, 1}, nn.Linear: {1, 0.8, 0.4, 0}, nn.Cosine: {1, 0.9045, 0.3455, 0}, nn.OneCycle: {0.04, 1, 0.5, 0},
	} {
		var got []float32
		for _, done := range []float64{0, 0.2, 0.6, 1} {
			got = append(got, float32(schedule.Factor(done)))
		}
		near(t, string(schedule), got, want, 1e-4)
	}
}

func TestASkippingTrainerCarriesOnExactly(t *testing.T) {
	const layers = "dense 20, sigmoid, dense 10"
	training := nn.Training{Rate: 0.5, Schedule: nn.Cosine, Batch: 8, Epochs: 4, Seed: 3}
	n := network(t, image, layers, nn.CrossEntropy)
	examples, _, _ := problem(n, 70, 0.2)
	first, second := must(nn.NewTrainer(n, examples, training)), must(nn.NewTrainer(n, examples, training))
	must(first.Epoch())
	must(first.Epoch())
	second.Skip(2)
	if err := second.Train(); err != nil || !slices.Equal(allValues(n), allValues(trained(t, layers, 70, training))) {
		t.Errorf("the resumed run differs from the whole one, or %v", err)
	}
}

// The other cores wait for each batchnorm pass, so one that finds a bad target must not leave them.
func TestABadTargetEndsASharedBatch(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	n := network(t, image, everyKind, nn.CrossEntropy)
	examples, _, _ := problem(n, 60, 0.2)
	examples[59].Target[0] = 7
	err := must(nn.NewTrainer(n, generated{examples}, nn.Training{Rate: 1, Batch: 60, Epochs: 1})).Train()
	if err == nil || !strings.Contains(err.Error(), "a target is 7") {
		t.Errorf("got %v", err)
	}
}

// unfixed hides that its examples are fixed, so that a trainer keeps nothing of them.
type unfixed struct{ nn.Examples[byte] }

func TestKeepingTheInkedPixelsChangesNoResult(t *testing.T) {
	set := madeUpDigits().Slice(0, 600)
	for i := range set.Image(3) {
		set.Image(2)[i], set.Image(3)[i] = 0, 255 // a blank image, and one whose list is too long to keep
	}
	for _, distortion := range []*dataset.Distortion{nil, &dataset.Augment} {
		for _, batch := range []int{7, 500} { // the second is enough for a team
			train := func(examples nn.Examples[byte]) []float32 {
				n := network(t, image, "dense 30, sigmoid, dense 10", nn.Quadratic)
				if err := must(nn.NewTrainer(n, examples, nn.Training{Rate: 3, Batch: batch, Epochs: 3})).Train(); err != nil {
					t.Fatal(err)
				}
				return allValues(n)
			}
			examples := &dataset.Examples{Set: set, Distortion: distortion}
			if !slices.Equal(train(examples), train(unfixed{examples})) {
				t.Errorf("the weights differ, with a batch of %d and the distortion %v", batch, distortion)
			}
		}
	}
}
