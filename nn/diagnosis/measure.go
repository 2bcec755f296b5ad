package diagnosis

import (
	"cmp"
	"math"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/inspect"
)

// evidence is the measurements of a run from which its cause is judged.
type evidence struct {
	Run
	classes int
	layers  []Layer // the profile of its present weights

	// A failure can hide its own cause: steps that are too large leave a network that no step can move.
	// So some things are also measured on the first weights.
	start      *nn.Network
	first, now state
	batch      dataset.Set
	stride     float64 // of a step from the start on that batch; see strideOf
}

// state is what one backward pass shows of a set of weights.
type state struct {
	loss      float64   // the mean
	gradients []float64 // the length of the bias gradient of each layer that is not frozen
	scale     float64   // the least of the layers' √(Σw² / neurons), which [nn.Scaled] starts at 1 or √2
}

func gather(run Run) *evidence {
	count := Images(run.Network.Plan())
	e := &evidence{Run: run, classes: run.Images.Classes.Len()}
	e.layers = Profile(run.Network, spread(run.Images, count).Pixels)

	some := spread(run.Images, max(count/3, 4))
	e.start, e.batch = firstWeights(run), spread(some, max(run.Recipe.Batch, 10))
	e.first, e.now = e.stateOf(e.start, some), e.stateOf(run.Network, some)
	if learning := len(e.now.gradients); len(run.Gradients) >= learning { // the numbers that the user has seen
		e.now.gradients = run.Gradients[len(run.Gradients)-learning:]
	}
	e.stride = e.strideOf(run.Recipe.Rate)
	return e
}

// spread returns at most count images, from all through a set, which may be in order of class.
func spread(set dataset.Set, count int) dataset.Set {
	some, count := dataset.Set{Classes: set.Classes}, min(count, set.Len())
	for i := range count {
		at := i * set.Len() / count
		some.Add(set.Image(at), int(set.Labels[at]))
	}
	return some
}

// firstWeights returns the network as the recipe starts it, or as it is now if the recipe's first weights are not random.
func firstWeights(run Run) *nn.Network {
	network := run.Network.Clone()
	if run.Recipe.Init == nn.Zero || network.Randomize(run.Recipe.Init, run.Recipe.Seed) != nil {
		return run.Network
	}
	network.ScaleWeights(cmp.Or(run.Recipe.Gain, 1))
	return network
}

// learningPart returns a copy of the layers that are not frozen, with their inputs and targets for some images.
func (e *evidence) learningPart(network *nn.Network, images dataset.Set) (head *nn.Network, x, targets []float32) {
	head = network.Tail(e.Recipe.Frozen, network.Architecture().Loss).Clone()
	return head, network.Features(images.Pixels, e.Recipe.Frozen), images.Targets(network.Plan().Outputs())
}

func (e *evidence) stateOf(network *nn.Network, images dataset.Set) state {
	head, x, targets := e.learningPart(network, images)
	s := state{loss: head.Backpropagate(x, targets), scale: math.Inf(1)}
	for _, bias := range head.Biases() {
		s.gradients = append(s.gradients, inspect.Length(bias.Gradient()))
	}
	for _, p := range head.Params() {
		if p.Role == nn.Weight {
			s.scale = min(s.scale, inspect.Length(p.Values())/math.Sqrt(float64(p.Shape[0])))
		}
	}
	return s
}

// fall returns how many times smaller the first layer's gradient is than the last's.
func (s state) fall() float64 { return s.gradients[len(s.gradients)-1] / s.gradients[0] }

// strideOf takes one step on a copy of the first weights, and returns how far it moves the last layer's sums z: as a share
// of their size, or of 1 if they are smaller. Unlike a rate, that means the same for any optimizer, loss and network.
func (e *evidence) strideOf(rate float64) float64 {
	if e.Recipe.Optimizer == nn.SGD {
		rate /= 1 - e.Recipe.Momentum // the speed to which momentum builds up
	}
	taken := max(rate, 1e-4) // a smaller step would be lost in rounding, so this one's effect is scaled down
	head, x, targets := e.learningPart(e.start, e.batch)
	sums := head.Tail(0, nn.Squared) // which has no activation
	head.Backpropagate(x, targets)
	before := sums.Predict(x)
	updater, err := nn.NewUpdater(head, nn.UpdateRule{Optimizer: e.Recipe.Optimizer, Rate: taken})
	if err != nil || updater.Step() != nil {
		return math.NaN() // which is neither large nor small
	}
	change := sums.Predict(x)
	for i := range change {
		change[i] -= before[i]
	}
	moved := inspect.Length(change) / max(inspect.Length(before), math.Sqrt(float64(len(before))))
	if !finite(moved) {
		return math.MaxFloat32
	}
	return moved * rate / taken
}

// alike reports whether a layer has several neurons, and they all have the same weights.
func (e *evidence) alike(l Layer) bool {
	weights := e.Network.Param(l.Layer, nn.Weight).Values()
	inputs := len(weights) / l.Units
	for i := inputs; i < len(weights); i++ {
		weights[i] -= weights[i%inputs]
	}
	return l.Units > 1 && inspect.Length(weights[inputs:]) <= 1e-3*inspect.Length(weights[:inputs])
}

// worst returns the layer that has the largest share of something, and its number, from 1.
func (e *evidence) worst(share func(Layer) float64) (l Layer, number int) {
	for i, layer := range e.layers {
		if i == 0 || share(layer) > share(l) {
			l, number = layer, i+1
		}
	}
	return l, number
}

func dead(l Layer) float64      { return l.Dead }
func saturated(l Layer) float64 { return l.Saturated }
