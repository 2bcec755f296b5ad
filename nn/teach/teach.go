// Package teach corrects a trained network with a few drawings.
//
// Trained on those alone, a network would soon call everything by their labels.
// So they are mixed with many old images, each with the answer that the network
// gave before: it is asked to change its mind about the drawings and nothing else.
//
// Only the last layers learn. What the earlier ones make of each image is then
// worked out once, and going over the images again costs little.
package teach

import (
	"math/rand/v2"
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// ErrStubborn means that the last drawing could not be learned gently.
var ErrStubborn = fault.New("could-not-learn", "the network could not learn that without forgetting what it knows")

// These bound the work, in multiplications, to about a second in a browser.
const (
	tailProducts    = 200_000       // for one image, in the layers that learn
	featureProducts = 5_000_000_000 // for the features of all the old images
	attemptProducts = 800_000_000   // for the forward passes of one attempt to learn
)

const (
	attempts  = 7    // each repeats the newest drawing more, at a higher rate
	learnedAt = 0.75 // the probability at which a lesson has been learned
)

// Teach returns a copy of network that reads the last of the lessons as its label
// says, and goes over the earlier ones too. replay is images like those that the
// network was trained on, or else [Scribbles]; their labels are not used.
func Teach(network *nn.Network, lessons, replay dataset.Set) (*nn.Network, error) {
	student := network.Folded()
	lessons.Classes = class.Of(network)
	plan, first := student.Plan(), firstToLearn(student.Plan())
	loss := student.Architecture().Loss
	if loss == nn.Quadratic {
		// A sigmoid that is confidently wrong has almost no slope. Cross-entropy cancels that.
		loss = nn.BinaryCrossEntropy
	}
	tail := student.Tail(first, loss)

	old := student.Features(varied(replay, min(max(featureProducts/plan.Products(), 100), 6000)), first)
	examples := table(tail, old, tail.Predict(old))
	taught := table(tail, student.Features(lessons.Pixels, first), lessons.Targets(plan.Outputs()))
	examples = append(examples, taught...)

	newest, label := taught[len(taught)-1], lessons.Labels[len(taught)-1]
	for attempt := range attempts {
		examples = append(examples, slices.Repeat(nn.Table{newest}, 2<<attempt)...)
		trainer, err := nn.NewTrainer(tail, examples, nn.Training{
			Optimizer: nn.Adam, Rate: 0.001 * float64(1+attempt), Schedule: nn.Cosine, Batch: 32, Seed: uint64(attempt),
			Epochs: min(max(attemptProducts/tail.Plan().Products()/len(examples), 2), 8),
		})
		if err == nil {
			err = trainer.Train()
		}
		if err != nil {
			return nil, err
		}
		if lessons.Classes.Probabilities(tail.Predict(newest.X))[label] >= learnedAt {
			return student, nil
		}
	}
	return nil, ErrStubborn
}

// firstToLearn returns the earliest layer with weights from which on the network is small enough.
func firstToLearn(plan nn.Plan) (layer int) {
	for layer < len(plan)-1 && (plan[layer:].Products() > tailProducts || plan[layer].Products == 0) {
		layer++
	}
	return layer
}

// varied returns count images of a set. Every other one is distorted, since it is
// the doubtful images whose answers are the first to change.
func varied(set dataset.Set, count int) []byte {
	random, pixels := rand.New(rand.NewPCG(1, 1)), make([]byte, count*digit.Pixels)
	for i := range count {
		image, room := set.Image(i%set.Len()), (*[digit.Pixels]byte)(pixels[i*digit.Pixels:])
		if copy(room[:], image); i%2 == 1 || i >= set.Len() {
			dataset.Augment.Apply(room, image, random)
		}
	}
	return pixels
}

func table(network *nn.Network, x, targets []float32) (t nn.Table) {
	inputs, outputs := network.Architecture().Input.Size(), network.Plan().Outputs()
	for i := range len(x) / inputs {
		t = append(t, nn.Example{X: x[i*inputs:][:inputs], Target: targets[i*outputs:][:outputs]})
	}
	return t
}
