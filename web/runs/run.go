package runs

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
)

// Phase is where a run stands.
//
//	Starting → Training ⇄ Paused → Finished, Stopped or Failed
//
// Training further leads from Finished or Stopped back to Starting, and so does resuming
// from Failed or Interrupted.
type Phase int

// The phases.
const (
	Starting Phase = iota // it is waiting for a worker, or that is fetching images
	Training
	Paused
	Finished
	Stopped
	Failed
	Interrupted // its tab was closed or reloaded
	Elsewhere   // another tab is training it
)

// Run is the training of one network. At rest, all that is known of it is in the network's record.
type Run struct {
	Network *models.Network
	activity
	board *Board
	class string // see Class
}

// activity is what this tab knows of a run besides its record.
type activity struct {
	Job     string           // of the leg in progress
	Command protocol.Command // the last that the user gave
	Failure *protocol.Failure

	// Cancelled says that its sweep was stopped before it began, so it is to leave no network.
	Cancelled bool

	// Ahead is the record with the epochs since the last checkpoint, while the run is going or has failed.
	Ahead *protocol.RunRecord

	Waiting  bool           // for a core
	Early    protocol.Score // on the first test images, until the leg has a whole score
	Download protocol.Download
	Progress protocol.Progress
	Resumed  int           // how many of the images in Progress were trained on before the leg was resumed
	Within   []chart.Point // the mean loss so far, at points within epochs

	pad *models.Network // that was reading the pad when the user last turned to this run
}

// Record returns all that the run has done. Do not change it.
func (r *Run) Record() *protocol.RunRecord {
	if r.Ahead != nil {
		return r.Ahead
	}
	return r.Network.Run
}

// Origin returns how the run came to be, with any legs that are still to come.
func (r *Run) Origin() Origin { return OriginOf(r.Record()) }

// Phase returns where the run stands.
func (r *Run) Phase() Phase {
	switch record := r.Record(); {
	case r.Going() && r.Progress.Paused:
		return Paused
	case r.Going() && r.Progress.Total == 0:
		return Starting
	case r.Going():
		return Training
	case r.Failure != nil:
		return Failed
	case r.Network.Elsewhere:
		return Elsewhere
	case record.Unfinished:
		return Interrupted
	case len(record.History) < record.Epochs:
		return Stopped
	}
	return Finished
}

// Going reports whether the run has a worker in this tab.
func (r *Run) Going() bool { return r.Job != "" }

// Err returns why the run has failed, or nil.
func (r *Run) Err() error {
	if r.Failure == nil {
		return nil
	}
	return r.Failure
}

// Steer pauses, resumes, steps or stops a run that is going.
func (r *Run) Steer(command protocol.Command) {
	if !r.Going() || r.Command == protocol.Stop {
		return
	}
	r.Command, r.Progress.Paused = command, r.Progress.Paused && command != protocol.Resume
	args := protocol.ControlArgs{Job: r.Job, Command: command}
	r.board.loop.Go(func() { _, _ = protocol.Control.Call(r.board.hub, args) }) // if the worker has died, the job itself says so
}

// Abandon leaves an unfinished run as its last checkpoint has it, as though it had been stopped there.
func (r *Run) Abandon() {
	if n := r.Network; !n.Busy() && n.Run.Unfinished {
		r.board.library.AmendRun(n, cutShort(*n.Run, len(n.Run.History) > n.Run.Before))
	}
}

// These functions take a record from one state to the next.

// planned returns a record whose next leg has yet to begin.
func planned(record protocol.RunRecord, o Origin) protocol.RunRecord {
	leg := o.Legs[o.legAfter(len(record.History))]
	record.Origin, record.Options, record.Data = (*protocol.Origin)(&o), leg.Options, o.Data.Name
	record.Before, record.Epochs, record.Unfinished = len(record.History), len(record.History)+length(leg), true
	return record
}

// completed returns a record whose leg has had all its epochs.
func completed(record protocol.RunRecord) protocol.RunRecord {
	if o := OriginOf(&record); o.legAfter(len(record.History)) >= 0 {
		return planned(record, o)
	}
	record.Unfinished = false
	return record
}

// cutShort returns a record whose leg ends where it is, with no more to come.
// A further leg that has not moved the weights leaves no trace.
func cutShort(record protocol.RunRecord, moved bool) protocol.RunRecord {
	o := OriginOf(&record)
	i := o.legAfter(record.Before)
	leg, done := o.Legs[i], len(record.History)-record.Before
	switch o = o.upTo(i); {
	case done == length(leg) && record.History[len(record.History)-1].Accuracy != nil: // it has been measured too
		o = o.then(leg)
	case moved || done > 0 || i == 0:
		o = o.then(protocol.Leg{Options: leg.Options, Stopped: true, Epochs: done})
	default:
		leg = o.Legs[i-1]
		record.Options, record.Before = leg.Options, record.Before-length(leg)
		record.Epochs = record.Before + length(protocol.Leg{Options: leg.Options})
	}
	record.Origin, record.Unfinished = (*protocol.Origin)(&o), false
	return record
}

// withHistory returns a record with these epochs, and the accuracy of the last if that was measured.
func withHistory(record protocol.RunRecord, history []experiment.Epoch) protocol.RunRecord {
	if len(history) != len(record.History) && len(history) > 0 {
		record.Accuracy = history[len(history)-1].Accuracy
	}
	record.History = slices.Clip(history)
	return record
}
