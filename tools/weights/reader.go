package main

import (
	"log"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
)

const readerLayers = `conv 16x3, batchnorm, relu, conv 32x3, batchnorm, relu, pool 2,
	conv 48x3, batchnorm, relu, conv 64x3, batchnorm, relu, pool 2,
	conv 64x3, batchnorm, relu, dropout 0.1, dense 10`

var readerTraining = nn.Training{
	Optimizer: nn.AdamW, Rate: 0.004, Schedule: nn.OneCycle, Batch: 64, Epochs: 36, L2: 0.05, Smoothing: 0.02, Seed: 1,
}

// readerSteps is how finely the weights are rounded: see [roundWeights].
const readerSteps = 8

// heldOutImages is how many of MNIST's training images are kept for validation.
const heldOutImages = 10_000

func trainReader(images dataset.Set, pen penData, validate bool) (*nn.Network, error) {
	examples := newReaderExamples(images, pen.digits.all(), pen.capitals.all(), pen.signs.all())
	var heldOut *validation
	if validate {
		end := images.Len() - heldOutImages
		examples = newReaderExamples(images.Slice(0, end), pen.digits.train, pen.capitals.train, pen.signs.train)
		heldOut = newValidation(images.Slice(end, images.Len()), pen)
	}

	layers, err := nn.ParseLayers(readerLayers)
	if err != nil {
		return nil, err
	}
	network, err := withOutputs(layers, trainingOutputs)
	if err != nil {
		return nil, err
	}
	if err := network.Randomize(nn.Scaled, readerTraining.Seed); err != nil {
		return nil, err
	}
	trainer, err := nn.NewTrainer(network, examples, readerTraining)
	if err != nil {
		return nil, err
	}
	var reader *nn.Network
	for !trainer.Done() {
		examples.gentle = trainer.Epochs() >= readerTraining.Epochs*5/6
		loss, err := trainer.Epoch()
		if err != nil {
			return nil, err
		}
		if reader, err = digitsOnly(network); err != nil {
			return nil, err
		}
		roundWeights(reader, readerSteps)
		log.Printf("reader, epoch %d: loss %.4f", trainer.Epochs(), loss)
		if validate {
			log.Print(heldOut.scores(reader))
		}
	}
	return reader, nil
}

// digitsOnly returns a copy of a network in training, with batchnorm folded away and only the digits' outputs.
func digitsOnly(network *nn.Network) (*nn.Network, error) {
	folded := network.Folded()
	reader, err := withOutputs(folded.Architecture().Layers, digit.Count)
	if err != nil {
		return nil, err
	}
	for _, p := range reader.Params() {
		p.SetValues(folded.Param(p.Layer, p.Role).Values()[:p.Len()]) // a tensor is in order of output
	}
	return reader, nil
}

// withOutputs builds a network of these layers, but with so many neurons in the last.
func withOutputs(layers nn.Layers, outputs int) (*nn.Network, error) {
	layers = slices.Clone(layers)
	layers[len(layers)-1].Units = outputs
	return nn.New(nn.Architecture{Input: digit.Shape, Layers: layers, Loss: nn.CrossEntropy})
}
