// Weights trains the shipped networks, and writes them to packages weights and judge.
//
//	weights -data FOLDER [-validate] [reader] [classic] [judge]
//
// The folder must hold pen/ and unipen/, which docs/models.md describes.
// With -validate, some writers and the last MNIST training
// images are held out and scored after each epoch: that is how to compare
// recipes. No test set is ever read.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/weights"
)

const judgeName = "judge"

var all = append(slices.Clone(weights.Names), judgeName)

func main() {
	folder := flag.String("data", "", "the `folder` that holds pen/ and unipen/")
	out := flag.String("out", "", "a `folder` to write to, in place of the source tree")
	validate := flag.Bool("validate", false, "hold out validation data from the reader, and score it")
	epochs := flag.Int("epochs", readerTraining.Epochs, "the reader's epochs")
	flag.Parse()
	readerTraining.Epochs = *epochs
	names := flag.Args()
	if len(names) == 0 {
		names = all
	}
	for _, name := range names {
		path := filepath.Join(cmp.Or(*out, "weights"), name+".safetensors")
		if name == judgeName {
			path = filepath.Join(cmp.Or(*out, "nn/ink/judge"), "judge.bin")
		}
		file, err := train(name, *folder, *validate)
		if err == nil {
			err = os.WriteFile(path, file, 0o644)
		}
		if err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}

// train returns the file of a network.
func train(name, folder string, validate bool) ([]byte, error) {
	if !slices.Contains(all, name) {
		return nil, fmt.Errorf("the networks are %v", all)
	}
	data, err := mnist.Load()
	if err != nil {
		return nil, err
	}
	if name == weights.Classic {
		return encoded(trainClassic(data[dataset.Train]))
	}
	pen, err := readPenData(folder)
	if err != nil {
		return nil, err
	}
	if name == judgeName {
		return trainJudge(data[dataset.Train], pen)
	}
	return encoded(trainReader(data[dataset.Train], pen, validate))
}

func encoded(network *nn.Network, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return weights.EncodeHalf(network), nil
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
