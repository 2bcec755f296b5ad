package experiment

import (
	"github.com/inkling-nn/inkling/nn/diagnosis"
	"github.com/inkling-nn/inkling/nn/fault"
)

// stall is the share by which the loss falls in an epoch, below which a run has stalled.
const stall = 0.03

// snapshot returns what a diagnosis needs of the epoch that has just ended. The run may have gone
// on by the time that the epoch has been tested, so it copies the weights if they may be wanted.
func (r *run) snapshot(e Epoch) diagnosis.Run {
	p := diagnosis.Run{
		Recipe: r.recipe, Images: r.data.Train, Epoch: e.Epoch, Gradients: e.Gradients, Stalled: r.trainer.Done(),
	}
	if r.trainer.Epochs() == e.Epoch { // there was no earlier recipe
		p.Steps = r.trainer.Steps()
	}
	if r.watching() && diagnosis.Suspect(e.Loss, r.network.Architecture().Loss, r.data.Train.Classes.Len()) {
		p.Network = r.network.Clone()
	}
	return p
}

// watching reports whether the run's accuracy is to be looked at. If only its
// end is evaluated, that is until it has been seen to learn.
func (r *run) watching() bool {
	return r.tester.Len(Test) > 0 && (!r.recipe.AtEndOnly || !r.learning)
}

// warn gives an epoch a warning, if its accuracy shows that the network is not learning.
func (r *run) warn(e *Epoch, snapshot diagnosis.Run, accuracy float64) {
	snapshot.Accuracy, r.learning = accuracy, diagnosis.Learned(accuracy, r.data.Train.Classes.Len())
	if len(r.History) > 0 {
		before := r.History[len(r.History)-1]
		snapshot.Stalled = snapshot.Stalled || e.Loss > (1-stall)*before.Loss || before.Warning != ""
	}
	if warning := diagnosis.Explain(snapshot); warning != nil {
		e.Cause = new(fault.Describe(warning))
		e.Warning = e.Cause.Text
	}
}
