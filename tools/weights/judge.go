package main

import (
	"log"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink/judge"
	"github.com/inkling-nn/inkling/tools/weights/lines"
)

var judgeTraining = nn.Training{
	Optimizer: nn.AdamW, Rate: 0.005, Schedule: nn.OneCycle, Batch: 128, Epochs: 56, L2: 0.03, Seed: 1,
}

// windowsPerEpoch are drawn afresh, so the judge never sees one twice.
const windowsPerEpoch = 100_000

// windows is a training set for the judge.
type windows []lines.Example

func (w windows) Len() int { return len(w) }

func (w windows) Load(i int, _ []byte, target []float32, _ *rand.Rand) []byte {
	clear(target)
	target[w[i].Output] = 1
	return w[i].Window[:]
}

// refill makes up new lines, each half of the set on a core and from a seed of its own.
func (w windows) refill(stock *lines.Stock, seed uint64) {
	var halves sync.WaitGroup
	for i, half := range []windows{w[:len(w)/2], w[len(w)/2:]} {
		halves.Go(func() {
			for random := rand.New(rand.NewPCG(seed, uint64(i))); len(half) > 0; {
				half = half[copy(half, stock.Line(random).Sheet(random).Examples(random)):]
			}
		})
	}
	halves.Wait()
}

// stocks returns the characters of the training writers, and those of the held-out ones.
func stocks(images dataset.Set, pen penData) (train, heldOut *lines.Stock) {
	const split = 55_000
	return lines.NewStock(slices.Concat(pen.digits.train, pen.signs.train, pen.capitals.train), images.Slice(0, split)),
		lines.NewStock(slices.Concat(pen.digits.heldOut, pen.signs.heldOut, pen.capitals.heldOut), images.Slice(split, images.Len()))
}

// trainJudge returns the judge's file. The held-out writers stay held out, since the line reader's settings are chosen on them.
func trainJudge(images dataset.Set, pen penData) ([]byte, error) {
	train, heldOut := stocks(images, pen)
	examples, check := make(windows, windowsPerEpoch), make(windows, windowsPerEpoch/5)
	check.refill(heldOut, 0)

	network := judge.Untrained()
	if err := network.Randomize(nn.Scaled, judgeTraining.Seed); err != nil {
		return nil, err
	}
	trainer, err := nn.NewTrainer(network, examples, judgeTraining)
	if err != nil {
		return nil, err
	}
	for !trainer.Done() {
		examples.refill(train, uint64(trainer.Epochs())+1)
		loss, err := trainer.Epoch()
		if err != nil {
			return nil, err
		}
		log.Printf("judge, epoch %d: loss %.4f, held out %.4f", trainer.Epochs(), loss, check.loss(network))
	}
	return judge.Encode(network), nil
}

func (w windows) loss(network *nn.Network) float64 {
	var pixels []byte
	targets := make([]float32, len(w)*judge.Outputs)
	for i := range w {
		pixels = append(pixels, w.Load(i, nil, targets[i*judge.Outputs:][:judge.Outputs], nil)...)
	}
	_, sum := network.Assess(pixels, targets)
	return sum / float64(len(w))
}
