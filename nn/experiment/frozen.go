package experiment

import (
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/preset"
)

// newTrainer returns a trainer of the layers that are not frozen.
func newTrainer(network *nn.Network, recipe preset.Recipe, set dataset.Set) (*nn.Trainer, error) {
	if recipe.Frozen == 0 {
		images := &dataset.Examples{Set: set}
		if recipe.Augment {
			images.Distortion = &dataset.Augment
		}
		return nn.NewTrainer(network, images, recipe.Training)
	}
	if err := recipe.CheckFrozen(network.Plan()); err != nil {
		return nil, err
	}
	head := network.Tail(recipe.Frozen, network.Architecture().Loss)
	return nn.NewTrainer(head, newFeatures(network, recipe, set), recipe.Training)
}

// withFrozen puts a 0 for each frozen dense or conv layer before the gradients of those that learn.
func withFrozen(network *nn.Network, gradients []float64) []float64 {
	return append(make([]float64, len(network.Biases())-len(gradients)), gradients...)
}

const (
	// allVariants is how many variants the images of a small set have between them.
	allVariants = 2400

	// cachedNumbers is the most features that are kept. They take 256 MB, which holds reader's for all of MNIST.
	cachedNumbers = 64 << 20
)

// variation is stronger than [dataset.Augment], since an image has so few variants.
// It hardly turns more, which would make + look like ×.
var variation = dataset.Distortion{Turn: 0.2, Slant: 0.3, Stretch: 0.2, Shift: 1.5, Wobble: 1.2, Thickness: 0.8, Faint: 32}

// features presents images to a trainer as what a network's frozen layers make of them.
// Those layers are most of the work, and never change. So an image is not distorted afresh
// each time: it has a fixed number of variants, whose features are worked out once.
type features struct {
	images   dataset.Set
	network  *nn.Network
	frozen   int
	seed     uint64
	variants int         // of each image; the first is the image itself
	cache    [][]float32 // for as many variants as fit, image by image; each is nil until it is used
}

func newFeatures(network *nn.Network, recipe preset.Recipe, images dataset.Set) *features {
	f := &features{images: images, network: network, frozen: recipe.Frozen, seed: recipe.Seed, variants: 1}
	if recipe.Augment && images.Len() > 0 {
		f.variants = max(1, allVariants/images.Len())
	}
	room := cachedNumbers / network.Plan()[f.frozen].In.Size()
	f.cache = make([][]float32, min(images.Len()*f.variants, room))
	return f
}

// Len implements [nn.Examples].
func (f *features) Len() int { return f.images.Len() }

// LoadWork implements [nn.SlowExamples].
func (f *features) LoadWork() int { return f.network.Plan()[:f.frozen].Work() }

// Load implements [nn.Examples]. A batch has no image twice, so the cache needs no lock.
func (f *features) Load(i int, _, target []float32, random *rand.Rand) []float32 {
	f.images.Classes.Encode(target, int(f.images.Labels[i]))
	variant := i*f.variants + random.IntN(f.variants)
	if variant >= len(f.cache) {
		return f.compute(variant)
	}
	if f.cache[variant] == nil {
		f.cache[variant] = f.compute(variant)
	}
	return f.cache[variant]
}

// compute returns a variant's features. Each variant has its own random
// numbers, so a resumed run, whose cache is empty, gets the same ones.
func (f *features) compute(variant int) []float32 {
	pixels := f.images.Image(variant / f.variants)
	if variant%f.variants > 0 {
		var distorted [digit.Pixels]byte
		variation.Apply(&distorted, pixels, rand.New(rand.NewPCG(f.seed, uint64(variant))))
		pixels = distorted[:]
	}
	return f.network.Features(pixels, f.frozen)
}
