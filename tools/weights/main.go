// Weights trains the shipped models, and writes them to the weights package.
//
//	weights -data FOLDER [-validate] [reader] [classic]
//
// The folder must hold pen/ and unipen/, which docs/models.md describes.
// With -validate, some writers and the last MNIST training
// images are held out and scored after each epoch: that is how to compare
// recipes. No test set is ever read.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/weights"
)

func main() {
	folder := flag.String("data", "", "the `folder` that holds pen/ and unipen/")
	out := flag.String("out", "weights", "the `folder` to write to")
	validate := flag.Bool("validate", false, "hold out validation data from the reader, and score it")
	epochs := flag.Int("epochs", readerTraining.Epochs, "the reader's epochs")
	flag.Parse()
	readerTraining.Epochs = *epochs
	names := flag.Args()
	if len(names) == 0 {
		names = weights.Names
	}
	for _, name := range names {
		network, err := train(name, *folder, *validate)
		if err == nil {
			err = os.WriteFile(filepath.Join(*out, name+".safetensors"), weights.EncodeHalf(network), 0o644)
		}
		if err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}

func train(name, folder string, validate bool) (*nn.Network, error) {
	data, err := mnist.Load()
	if err != nil {
		return nil, err
	}
	switch name {
	case weights.Classic:
		return trainClassic(data[dataset.Train])
	case weights.Reader:
		pen, err := readPenData(folder)
		if err != nil {
			return nil, err
		}
		return trainReader(data[dataset.Train], pen, validate)
	}
	return nil, fmt.Errorf("the models are %v", weights.Names)
}

// trainClassic keeps the best of three runs, as the book does, but judges them on
// the validation images.
func trainClassic(images dataset.Set) (best *nn.Network, err error) {
	recipe, err := preset.Parse(map[string]string{"preset": "classic", "evaluate": "end"})
	if err != nil {
		return nil, err
	}
	bestScore := 0.0
	for recipe.Seed = 1; recipe.Seed <= 3; recipe.Seed++ {
		network, err := experiment.NewNetwork(recipe)
		if err != nil {
			return nil, err
		}
		_, err = experiment.Run(network, recipe, dataset.Split{Train: images.Slice(0, recipe.Samples)}, experiment.Observer{})
		if err != nil {
			return nil, err
		}
		score := images.Slice(recipe.Samples, images.Len()).Accuracy(network)
		log.Printf("classic, seed %d: validation %.2f%%", recipe.Seed, 100*score)
		if score > bestScore {
			best, bestScore = network, score
		}
	}
	return best, nil
}
