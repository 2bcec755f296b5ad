package experiment

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
)

// Group is some images on which a run is measured.
type Group int

// The groups.
const (
	Training Group = iota // the first [TrainingSample] that it trains on
	Validation
	Test
)

// TrainingSample is enough training images to see a network that is at chance, or overfitting.
const TrainingSample = 1000

// Scores is a tally for each group.
type Scores [Test + 1]Tally

// Tester measures a run's weights. It may do so elsewhere, while training goes on.
type Tester interface {
	// Len returns how many images a group has.
	Len(Group) int

	// Begin starts to measure the network's present weights. It calls done with their scores, now or
	// during a later call to the tester or the run's observer, and in the order in which they were begun.
	Begin(network *nn.Network, groups []Group, done func(Scores)) error

	// Finish waits until all that was begun is done.
	Finish() error

	// Glance tests the network of a stopped run. Its tally is empty if the images are not at hand.
	Glance(*nn.Network) Tally
}

// Tally is how a network has done on some images.
type Tally struct {
	Correct int     `json:"correct"`
	Total   int     `json:"total"`
	Loss    float64 `json:"loss"` // their sum
}

// Add counts some more images.
func (t *Tally) Add(more Tally) {
	t.Correct, t.Total, t.Loss = t.Correct+more.Correct, t.Total+more.Total, t.Loss+more.Loss
}

// Accuracy returns the share that are correct, or nil if there are none.
func (t Tally) Accuracy() *float64 { return t.mean(float64(t.Correct)) }

// MeanLoss returns the loss for each image, or nil likewise.
func (t Tally) MeanLoss() *float64 { return t.mean(t.Loss) }

func (t Tally) mean(sum float64) *float64 {
	if t.Total == 0 {
		return nil
	}
	return new(sum / float64(t.Total))
}

// Check returns [nn.ErrDiverged] if the loss has overflowed.
func (t Tally) Check() error {
	if t.Loss*0 != 0 {
		return nn.ErrDiverged
	}
	return nil
}

// Assess scores a network, and returns its outputs too. It goes a slice at a time, and
// returns [ErrStopped] as soon as proceed returns false.
func Assess(network *nn.Network, set dataset.Set, proceed func() bool) (tally Tally, outputs []float32, err error) {
	step := max(8*reportProducts/network.Plan().Products(), 16)
	for i := 0; i < set.Len(); i += step {
		if !proceed() {
			return Tally{}, nil, ErrStopped
		}
		part := set.Slice(i, min(i+step, set.Len()))
		some, loss, err := network.AssessWhile(proceed, part.Pixels, part.Targets(network.Plan().Outputs()))
		if err != nil {
			return Tally{}, nil, err
		}
		tally.Add(Tally{part.Matches(some), part.Len(), loss})
		outputs = append(outputs, some...)
	}
	return tally, outputs, nil
}

// ownTester measures at once, on images that are in memory.
type ownTester struct {
	data    dataset.Split
	proceed func() bool
}

func (t ownTester) images(g Group) dataset.Set {
	sample := t.data.Train.Slice(0, min(TrainingSample, t.data.Train.Len()))
	return [...]dataset.Set{Training: sample, Validation: t.data.Validation, Test: t.data.Test}[g]
}

func (t ownTester) Len(g Group) int { return t.images(g).Len() }

func (t ownTester) Begin(network *nn.Network, groups []Group, done func(Scores)) (err error) {
	var scores Scores
	if len(groups) > 0 {
		network = network.Folded()
	}
	for _, g := range groups {
		if scores[g], _, err = Assess(network, t.images(g), t.proceed); err != nil {
			return err
		}
		if err := scores[g].Check(); err != nil {
			return err
		}
	}
	done(scores)
	return nil
}

func (t ownTester) Finish() error { return nil }

func (t ownTester) Glance(network *nn.Network) Tally {
	return Tally{Correct: t.data.Test.Correct(network), Total: t.data.Test.Len()}
}
