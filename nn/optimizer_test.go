package nn_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

// byTheBook trains as the manual's formulas say, in float64, on batches taken in order.
func byTheBook(n *nn.Network, x, targets []float32, count int, t nn.Training) {
	inputs, outputs := len(x)/count, len(targets)/count
	type memory struct{ velocity, mean, meanSquare float64 }
	memories := map[*nn.Param][]memory{}
	for _, p := range n.Params() {
		memories[p] = make([]memory, p.Len())
	}
	step := 0.0
	for range t.Epochs {
		for from := 0; from < count; from += t.Batch {
			to := min(from+t.Batch, count)
			n.Backpropagate(x[from*inputs:to*inputs], targets[from*outputs:to*outputs])
			step++
			for p, memory := range memories {
				values := p.Values()
				for i, gradient := range p.Gradient() {
					w, dw, m := float64(values[i]), float64(gradient), &memory[i]
					if p.Role == nn.Weight && t.Optimizer == nn.AdamW {
						w -= t.Rate * t.L2 * w
					} else if p.Role == nn.Weight {
						dw += t.L2 / float64(count) * w
					}
					m.velocity = t.Momentum*m.velocity + dw
					m.mean, m.meanSquare = 0.9*m.mean+0.1*dw, 0.999*m.meanSquare+0.001*dw*dw
					change := m.velocity
					if t.Optimizer != nn.SGD {
						size := math.Sqrt(m.meanSquare / (1 - math.Pow(0.999, step)))
						change = m.mean / (1 - math.Pow(0.9, step)) / (size + 1e-8)
					}
					values[i] = float32(w - t.Rate*change)
				}
				p.SetValues(values)
			}
		}
	}
}

func TestEveryOptimizerFollowsItsFormula(t *testing.T) {
	const count = 23
	for _, training := range []nn.Training{
		{Optimizer: nn.SGD}, {Optimizer: nn.SGD, Momentum: 0.8}, {Optimizer: nn.Adam}, {Optimizer: nn.AdamW},
	} {
		for _, training.L2 = range []float64{0, 2} {
			for _, training.Batch = range []int{5, count, 1000} {
				training.Rate, training.Epochs, training.InOrder = 0.02, 3, true
				got := network(t, nn.Shape{Channels: 1, Height: 4, Width: 4}, "conv 2x3, tanh, batchnorm, dense 3", nn.Squared)
				if err := got.Randomize(nn.Normal, 1); err != nil { // biases that are not zero would show any decay
					t.Fatal(err)
				}
				want := got.Clone()
				examples, x, targets := problem(got, count, 1)
				if err := must(nn.NewTrainer(got, examples, training)).Train(); err != nil {
					t.Fatal(err)
				}
				byTheBook(want, x, targets, count, training)
				near(t, string(training.Optimizer), allValues(got), allValues(want), 1e-4)
			}
		}
	}
}

// A usual λ, over 50,000 images, takes less from a weight in one step than float32 can
// tell from 1. It must still count, as part of the gradient.
func TestASmallWeightDecayIsNotRoundedAway(t *testing.T) {
	const rate, decay = 0.1, 0.01 / 50_000
	plain := network(t, nn.Vector(200), "dense 200", nn.Squared)
	decayed, before := plain.Clone(), plain.Params()[0].Values()
	_, x, targets := problem(plain, 100, 1)
	for n, decay := range map[*nn.Network]float64{plain: 0, decayed: decay} {
		n.Backpropagate(x, targets)
		if err := must(nn.NewUpdater(n, nn.UpdateRule{Rate: rate, WeightDecay: decay})).Step(); err != nil {
			t.Fatal(err)
		}
	}
	var removed, squares float64
	without, with := plain.Params()[0].Values(), decayed.Params()[0].Values()
	for i, w := range before {
		removed += float64(w) * (float64(without[i]) - float64(with[i]))
		squares += float64(w) * float64(w)
	}
	if share := removed / squares / (rate * decay); math.Abs(share-1) > 0.2 {
		t.Errorf("the weights lost %.2f times what they should", share)
	}
}

func TestAnOwnLoopTakesTheTrainersSteps(t *testing.T) {
	for _, optimizer := range nn.Optimizers {
		own := network(t, nn.Vector(6), "dense 5, tanh, dense 3", nn.CrossEntropy)
		usual := own.Clone()
		examples, x, targets := problem(own, 8, 1)
		trainer := must(nn.NewTrainer(usual, examples, nn.Training{
			Optimizer: optimizer, Rate: 0.1, Schedule: nn.Linear, Batch: 8, Epochs: 5, InOrder: true,
		}))
		updater := must(nn.NewUpdater(own, nn.UpdateRule{Optimizer: optimizer, Rate: 1}))
		for step := range 5 {
			usual.Backpropagate(x, targets) // whose gradients are no part of the trainer's step
			must(trainer.Epoch())
			own.Backpropagate(x, targets)
			updater.SetRate(0.1 * nn.Linear.Factor(float64(step)/5))
			if err := updater.Step(); err != nil {
				t.Fatal(err)
			}
		}
		near(t, string(optimizer), allValues(own), allValues(usual), 1e-6)
	}
}

func TestDropoutChangesAtEachStep(t *testing.T) {
	n := network(t, nn.Vector(40), "dropout 0.5, dense 2", nn.Squared)
	_, x, targets := problem(n, 1, 1)
	updater := must(nn.NewUpdater(n, nn.UpdateRule{Rate: 1e-3}))
	dropped := func() (mask []bool) {
		n.Backpropagate(x, targets)
		for _, gradient := range n.Params()[0].Gradient() {
			mask = append(mask, gradient == 0)
		}
		return mask
	}
	first := dropped()
	if !slices.Equal(first, dropped()) {
		t.Error("dropout changed without a step")
	}
	if err := updater.Step(); err != nil || slices.Equal(first, dropped()) {
		t.Errorf("dropout stayed the same after a step, or %v", err)
	}
}

func TestABadStepChangesNothing(t *testing.T) {
	n := network(t, nn.Vector(1), "dense 1", nn.Quadratic)
	before, updater := allValues(n), must(nn.NewUpdater(n, nn.UpdateRule{Rate: 1}))
	if err := updater.Step(); err == nil || !strings.Contains(err.Error(), "Backpropagate") {
		t.Errorf("with no gradients: %v", err)
	}
	n.Backpropagate([]float32{1}, []float32{8})
	if err := updater.Step(); err == nil || !strings.Contains(err.Error(), "squared") {
		t.Errorf("with a target of 8: %v", err)
	}
	if !slices.Equal(allValues(n), before) {
		t.Error("the weights changed")
	}

	n = network(t, nn.Vector(1), "dense 1", nn.Squared)
	n.Backpropagate([]float32{1e30}, []float32{0})
	if err := must(nn.NewUpdater(n, nn.UpdateRule{Rate: 1})).Step(); !errors.Is(err, nn.ErrDiverged) {
		t.Errorf("with an infinite loss: %v", err)
	}
}

// generated hides that its examples are a table.
type generated struct{ table nn.Table }

func (g generated) Len() int { return len(g.table) }

func (g generated) Load(i int, room, target []float32, random *rand.Rand) []float32 {
	return g.table.Load(i, room, target, random)
}

func TestUnreachableTargetsAreRefused(t *testing.T) {
	for _, c := range []struct {
		loss   nn.Loss
		target []float32
		want   string
	}{
		{nn.Quadratic, []float32{8}, "use the loss squared"},
		{nn.BinaryCrossEntropy, []float32{-1}, "use the loss squared"},
		{nn.CrossEntropy, []float32{8}, "squared"},
		{nn.CrossEntropy, []float32{1}, "always 1"},
		{nn.CrossEntropy, []float32{1, 1}, "sum to 2"},
		{nn.Squared, []float32{float32(math.NaN())}, "finite"},
	} {
		table := nn.Table{{X: []float32{1}, Target: c.target}}
		for _, examples := range []nn.Examples[float32]{table, generated{table}} {
			layers := nn.Layers{{Kind: nn.Dense, Units: len(c.target)}}
			n := must(nn.New(nn.Architecture{Input: nn.Vector(1), Layers: layers, Loss: c.loss}))
			before := allValues(n)
			trainer, err := nn.NewTrainer(n, examples, nn.Training{Rate: 1, Batch: 1, Epochs: 1})
			if err == nil {
				err = trainer.Train()
			}
			if err == nil || !strings.Contains(err.Error(), c.want) || !slices.Equal(allValues(n), before) {
				t.Errorf("%s, %v in a %T: the weights changed, or the error is %v", c.loss, c.target, examples, err)
			}
		}
	}
}
