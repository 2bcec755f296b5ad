package runs

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/words"
)

// This file puts a run into words.

// Name returns the user's name for the run's network, or nothing.
func (r *Run) Name() string {
	if r.Network.Renamed() {
		return r.Network.Title()
	}
	return ""
}

// Label gives the run's number and its origin.
func (r *Run) Label() string { return fmt.Sprintf("%d. %s", r.Record().Number, r.Origin().Label()) }

// Status says where the run stands.
func (r *Run) Status() string {
	p, done, total := r.Progress, len(r.Record().History), r.Origin().Epochs()
	switch r.Phase() {
	case Starting:
		if r.Waiting {
			return words.Say("Waiting for another run to finish.")
		}
		if r.Download.Total > 0 {
			return words.Say("Downloading images: %d of %d files.", r.Download.Done, r.Download.Total)
		}
		return words.Say("Starting.")
	case Training:
		return words.Say("Training: epoch %d of %d, about %s left.", min(done+1, total), total, words.Duration(r.secondsLeft()))
	case Paused:
		return words.Say("Paused after %s and %s.", words.Plural(p.Steps, "%s step", "%s steps"), words.Plural(done, "%s whole epoch", "%s whole epochs"))
	case Stopped:
		return words.Say("Stopped after %s.", words.Epochs(done))
	case Failed:
		return words.Say("This run did not finish.")
	case Interrupted:
		return words.Say("Interrupted after %s.", words.Epochs(done))
	case Elsewhere:
		return words.Say("Another tab is training it: %d of %s so far.", done, words.Epochs(total))
	}
	return words.Say("Trained for %s.", words.Epochs(done))
}

// Interruption says how far a run had come when it was cut off.
func (r *Run) Interruption() string {
	if r.isSweeping() {
		return words.Say("A sweep of %d runs was interrupted.", r.board.SweepOf(r).Plan.Len())
	}
	if done := len(r.Record().History); done > 0 {
		return words.Say("%s was interrupted after epoch %d of %d.", r.Network.Title(), done, r.Origin().Epochs())
	}
	return words.Say("%s was interrupted in its first epoch.", r.Network.Title())
}

// secondsLeft takes the epochs of any later legs to be as long as this one's.
func (r *Run) secondsLeft() float64 {
	p, record := r.Progress, r.Record()
	later := p.Total / (record.Epochs - record.Before) * (r.Origin().Epochs() - record.Epochs)
	return p.Seconds * float64(p.Total-p.Images+later) / float64(max(r.trained(), 1))
}

// trained returns how many images have been trained on in the time that Progress gives.
func (r *Run) trained() int { return r.Progress.Images - r.Resumed }

// Speed returns the images a second, or nothing if this tab has not seen the run train.
func (r *Run) Speed() string {
	if r.trained() <= 0 || r.Progress.Seconds <= 0 {
		return ""
	}
	return words.Count(int(float64(r.trained())/r.Progress.Seconds/10) * 10)
}

// Time returns how long the latest leg has taken, or nothing likewise.
func (r *Run) Time() string {
	if r.trained() <= 0 {
		return ""
	}
	return words.Duration(r.Progress.Seconds)
}

// Accuracy returns the latest test accuracy that is known, or nothing.
func (r *Run) Accuracy() string {
	accuracy, history := r.Record().Accuracy, r.Record().History
	if accuracy == nil && len(history) > 0 {
		accuracy = history[len(history)-1].Accuracy // while a stopped run is being measured
	}
	if accuracy == nil || r.untested() {
		return ""
	}
	return words.Percent(*accuracy)
}

// EarlyAccuracy returns the accuracy on the first test images and says which they are, while there is no other.
func (r *Run) EarlyAccuracy() (accuracy, basis string) {
	if !r.Going() || r.Early.Total == 0 || r.Accuracy() != "" {
		return "", ""
	}
	return words.Percent(r.Early.Accuracy), words.Say("First %s tests", words.Count(r.Early.Total))
}

func (r *Run) untested() bool { return r.Record().Tests != nil && *r.Record().Tests == 0 }

// HasFewTests reports whether a run has so few test images that each moves its accuracy by more than a point.
func HasFewTests(run *protocol.RunRecord) bool { return run.Tests != nil && *run.Tests < 100 }

// Caveat says that there are too few test images for the accuracy to mean much, or nothing.
func (r *Run) Caveat() string {
	switch {
	case r.untested():
		return words.Say("There are no test images, so its accuracy is not known.")
	case HasFewTests(r.Record()):
		return words.Say("It is tested on only %s, so its accuracy is a rough guide.", words.Images(*r.Record().Tests))
	}
	return ""
}

// Warning says that the network is not learning, if its last epoch has found that.
func (r *Run) Warning() string {
	history := r.Record().History
	if len(history) == 0 || history[len(history)-1].Warning == "" {
		return ""
	}
	last := history[len(history)-1]
	if last.Cause == nil {
		return words.Sentence(fault.Message{Text: last.Warning})
	}
	return words.Sentence(*last.Cause)
}
