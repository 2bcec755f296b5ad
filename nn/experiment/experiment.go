// Package experiment carries out a recipe from start to finish: it builds a
// network, trains it, and measures it after each epoch.
package experiment

import (
	"cmp"
	"encoding"
	"errors"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/diagnosis"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/preset"
)

// Epoch is the record of one pass through the training images.
type Epoch struct {
	Epoch          int      `json:"epoch"`                // from 1
	Loss           float64  `json:"loss"`                 // the mean over the training images
	Accuracy       *float64 `json:"accuracy,omitempty"`   // on the test images
	Validation     *float64 `json:"validation,omitempty"` // accuracy on the validation images
	ValidationLoss *float64 `json:"validationLoss,omitempty"`
	Training       *float64 `json:"training,omitempty"` // accuracy on the first training images

	// Gradients has the mean length of the bias gradient of each dense or conv layer, first to last, as in
	// [nn.Trainer.Gradients]. A frozen layer's is 0. There are none if only the end of the run is evaluated.
	Gradients []float64 `json:"gradients,omitempty"`

	// Warning is in English. Cause is the same in a form that can be translated.
	Warning string         `json:"warning,omitempty"`
	Cause   *fault.Message `json:"cause,omitempty"`
}

// Result is what a run made.
type Result struct {
	// Accuracy is that of the final weights on the test images. A stopped run has
	// one only if its network is small enough to be tested without a wait.
	Accuracy *float64 `json:"accuracy"`
	History  []Epoch  `json:"history"`
	Stopped  bool     `json:"stopped"`
	Warning  string   `json:"warning,omitempty"` // that of the last epoch
}

// Progress is how far a run has come with its recipe.
type Progress struct {
	Images int     `json:"images"` // trained on so far, in all epochs
	Total  int     `json:"total"`  // in the whole run
	Steps  int     `json:"steps"`  // updates of the weights so far
	Loss   float64 `json:"loss"`   // the mean in this epoch so far
}

// Observer follows a run. Any function may be nil.
type Observer struct {
	// Progress is called before the first step, and then every few milliseconds. It
	// may block to pause the run, and returns false to stop it.
	Progress func(Progress) bool

	// Proceed is called every few milliseconds in the middle of a step, which for a large network
	// can take a minute. It must not use the network. It returns false to stop the run.
	Proceed func() bool

	Epoch func(Epoch)

	// Checkpoint is called at the end of each epoch: after Epoch, unless a Tester is still
	// at work. It may save the network and the trainer's state, for [Past]. An error ends the run.
	Checkpoint func(trainer encoding.BinaryMarshaler) error

	// Closely asks for Progress after every step, while it returns true.
	Closely func() bool

	// Tester takes over the measuring, and the validation and test images with it.
	Tester Tester
}

const (
	// reportProducts is about how many multiplications lie between two reports.
	reportProducts = 20_000_000

	// stoppedTestWork is the most work that testing a stopped run may take.
	stoppedTestWork = 1_200_000_000
)

// ErrStopped is how a [Tester] says that the run has been stopped.
var ErrStopped = nn.ErrInterrupted

type run struct {
	Result
	network  *nn.Network
	recipe   preset.Recipe
	data     dataset.Split
	observer Observer
	trainer  *nn.Trainer
	tester   Tester
	epochs   int  // that have been trained, which may be more than have been recorded
	interval int  // images between two reports
	learning bool // it has been seen to do too well for a warning
}

// Run trains a network, new or not. It returns [nn.ErrDiverged] if the loss overflows.
func Run(network *nn.Network, recipe preset.Recipe, data dataset.Split, observer Observer) (Result, error) {
	return Continue(network, recipe, data, Past{}, observer)
}

// Continue is Run for a network that has a past. The result's history includes that.
func Continue(
	network *nn.Network, recipe preset.Recipe, data dataset.Split, past Past, observer Observer,
) (result Result, err error) {
	if err := past.Check(recipe); err != nil {
		return Result{}, err
	}
	for _, set := range []*dataset.Set{&data.Train, &data.Validation, &data.Test} {
		if *set, err = labelled(*set, recipe, network); err != nil {
			return Result{}, err
		}
	}
	recipe.Seed += uint64(len(past.History) - past.Done)
	r := &run{
		Result: past.Result(), network: network, recipe: recipe, data: data, observer: observer,
		tester: observer.Tester, epochs: len(past.History), interval: max(1, reportProducts/network.Plan().Products()),
	}
	if r.tester == nil {
		r.tester = ownTester{data, r.report}
	}
	if r.trainer, err = newTrainer(network, recipe, data.Train); err != nil {
		return Result{}, err
	}
	if !recipe.AtEndOnly {
		r.trainer.MeasureGradients()
	}
	r.trainer.Skip(past.Done)
	if past.Memory != nil {
		if err := r.trainer.UnmarshalBinary(past.Memory); err != nil {
			return Result{}, err
		}
	}
	if err = r.train(); errors.Is(err, ErrStopped) {
		err = r.stop()
	}
	if errors.Is(err, nn.ErrDiverged) {
		err = diagnosis.Overflow(err, recipe.Training, data.Train.Len())
	}
	return r.Result, err
}

// labelled returns a set with the labels that the network knows its classes by, and in its framing.
func labelled(set dataset.Set, recipe preset.Recipe, network *nn.Network) (_ dataset.Set, err error) {
	classes := class.Of(network)
	if err := classes.Check(network.Plan(), network.Architecture().Loss); err != nil || set.Len() == 0 {
		return set, err
	}
	if set.Classes, err = recipe.Rename(set.Classes); err != nil {
		return set, err
	}
	return ink.ForNetwork(network, set)
}

func (r *run) train() error {
	for !r.trainer.Done() {
		if !r.report() {
			return ErrStopped
		}
		if err := r.trainEpoch(); err != nil {
			return err
		}
		if err := r.measureEpoch(); err != nil {
			return err
		}
		if r.observer.Checkpoint != nil {
			if err := r.observer.Checkpoint(r.trainer); err != nil {
				return err
			}
		}
	}
	if err := r.tester.Finish(); err != nil {
		return err
	}
	if r.Accuracy = cmp.Or(r.Accuracy, r.History[len(r.History)-1].Accuracy); r.Accuracy != nil {
		return nil
	}
	return r.measureNow([]Group{Test}, func(s Scores) { r.Accuracy = s[Test].Accuracy() })
}

func (r *run) trainEpoch() error {
	reported := r.trainer.Examples()
	for epoch := r.trainer.Epochs(); r.trainer.Epochs() == epoch; {
		if _, err := r.trainer.AdvanceWhile(r.observer.Proceed); err != nil {
			return fault.New("in-epoch", "epoch %d: %w", r.epochs+1, err)
		}
		// Every step updates every weight, so the images of a small batch count for more.
		done, closely := r.trainer.Examples(), r.observer.Closely != nil && r.observer.Closely()
		if closely || (done-reported)*max(1, 16/r.recipe.Batch) >= r.interval {
			if reported = done; !r.report() {
				return ErrStopped
			}
		}
	}
	return nil
}

// measureEpoch has the epoch that has just ended measured, and then recorded.
func (r *run) measureEpoch() error {
	if !r.report() {
		return ErrStopped
	}
	r.epochs++
	e := Epoch{Epoch: r.epochs, Loss: r.trainer.Loss()}
	if !r.recipe.AtEndOnly {
		e.Gradients = withFrozen(r.network, r.trainer.Gradients())
		snapshot, groups := r.snapshot(e), []Group{Training, Test, Validation}
		if r.recipe.TestLast && !r.trainer.Done() && r.tester.Len(Validation) > 0 {
			groups = []Group{Training, Validation}
		}
		return r.tester.Begin(r.network, groups, func(s Scores) {
			e.Training, e.Accuracy = s[Training].Accuracy(), s[Test].Accuracy()
			e.Validation, e.ValidationLoss = s[Validation].Accuracy(), s[Validation].MeanLoss()
			r.record(e, snapshot, cmp.Or(e.Accuracy, e.Validation))
		})
	}
	var groups []Group
	switch {
	case r.trainer.Done() && diagnosis.FewImages(r.data.Train) && r.tester.Len(Test) > 0:
		groups = []Group{Test} // the training images may have been learned by heart
	case r.watching():
		groups = []Group{Training}
	}
	snapshot := r.snapshot(e)
	return r.measureNow(groups, func(s Scores) {
		r.Accuracy = s[Test].Accuracy()
		r.record(e, snapshot, cmp.Or(r.Accuracy, s[Training].Accuracy()))
	})
}

func (r *run) measureNow(groups []Group, done func(Scores)) error {
	if err := r.tester.Begin(r.network, groups, done); err != nil {
		return err
	}
	return r.tester.Finish()
}

// record adds an epoch to the history, with a warning if an accuracy has been seen and shows that it is not learning.
func (r *run) record(e Epoch, snapshot diagnosis.Run, seen *float64) {
	if seen != nil {
		r.warn(&e, snapshot, *seen)
	}
	r.History, r.Warning = append(r.History, e), e.Warning
	if r.observer.Epoch != nil {
		r.observer.Epoch(e)
	}
}

func (r *run) report() bool {
	if r.observer.Progress == nil {
		return true
	}
	total := r.recipe.Epochs * r.data.Train.Len()
	return r.observer.Progress(Progress{r.trainer.Examples(), total, r.trainer.Steps(), r.trainer.Loss()})
}

func (r *run) stop() error {
	r.Stopped = true
	if !r.network.Finite() {
		return nn.ErrDiverged
	}
	if r.tester.Len(Test)*r.network.Plan().Work() <= stoppedTestWork {
		r.Accuracy = r.tester.Glance(r.network).Accuracy()
	}
	return nil
}
