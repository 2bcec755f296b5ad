package experiment

import (
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/preset"
)

const (
	// allViews is how many variations of the images, all told, go through the frozen layers.
	// An image has at least one.
	allViews = 1500

	// cachedNumbers is the most features that are kept, which take 128 MB.
	cachedNumbers = 32 << 20
)

// features presents images as what a network's frozen layers make of them. Those layers are
// most of the work and never change, so each image has a fixed number of views, whose features are cached.
type features struct {
	images  *dataset.Examples
	network *nn.Network
	frozen  int
	seed    uint64
	views   int         // of each image
	cache   [][]float32 // for the first of the views, image by image; nil until it is used
}

func newFeatures(network *nn.Network, images *dataset.Examples, recipe preset.Recipe) *features {
	f := &features{images: images, network: network, frozen: recipe.Frozen, seed: recipe.Seed, views: 1}
	if images.Distortion != nil {
		f.views = max(1, allViews/max(1, images.Len()))
	}
	f.cache = make([][]float32, min(images.Len()*f.views, cachedNumbers/network.Plan()[f.frozen].In.Size()))
	return f
}

// Len implements [nn.Examples].
func (f *features) Len() int { return f.images.Len() }

// Load implements [nn.Examples]. No two goroutines load the same image, so the cache needs no lock.
func (f *features) Load(i int, _, target []float32, random *rand.Rand) []float32 {
	f.images.Classes.Encode(target, int(f.images.Labels[i]))
	view := i*f.views + random.IntN(f.views)
	if view < len(f.cache) && f.cache[view] != nil {
		return f.cache[view]
	}
	// A view has its own random numbers, so that it is the same in a resumed run.
	pixels := f.images.Load(i, make([]byte, digit.Pixels), target, rand.New(rand.NewPCG(f.seed, uint64(view))))
	x := f.network.Features(pixels, f.frozen)
	if view < len(f.cache) {
		f.cache[view] = x
	}
	return x
}

// newTrainer returns a trainer of the layers that are not frozen.
func newTrainer(network *nn.Network, recipe preset.Recipe, set dataset.Set) (*nn.Trainer, error) {
	images := &dataset.Examples{Set: set}
	if recipe.Augment {
		images.Distortion = &dataset.Augment
	}
	if recipe.Frozen == 0 {
		return nn.NewTrainer(network, images, recipe.Training)
	}
	if err := recipe.CheckFrozen(network.Plan()); err != nil {
		return nil, err
	}
	head := network.Tail(recipe.Frozen, network.Architecture().Loss)
	return nn.NewTrainer(head, newFeatures(network, images, recipe), recipe.Training)
}
