package runs

import (
	"slices"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/words"
)

// This file is what the board does with a sweep as a whole. All its runs go to the hub at once, and
// queue there for a core. The board follows a sweep until the user turns to a single run: its best
// run is then the chosen one, and the settings describe the sweep.

// Followed returns the sweep that the board is following, or nil.
func (b *Board) Followed() *Sweep { return b.sweep(b.following) }

// Sweeping returns the sweep that is going, or nil.
func (b *Board) Sweeping() *Sweep {
	if i := slices.IndexFunc(b.runs, (*Run).isSweepingHere); i >= 0 {
		return b.SweepOf(b.runs[i])
	}
	return nil
}

func (b *Board) sweepObstacle() string {
	if b.Settings.Sweep.Given() && b.Sweeping() != nil {
		return words.Say("A sweep is going. Stop it, or let it finish.")
	}
	return ""
}

// beginSweep begins the sweep that the settings ask for. network is what each run's record starts with.
func (b *Board) beginSweep(network protocol.Record) {
	plan, _ := b.Settings.Sweep.Plan() // the settings are valid
	s := &Sweep{Key: tasks.NewName(), Plan: plan}
	b.addRuns(s, b.Settings.sweepOrigin(), b.images.Data(), network)
	b.followSweep(s.Key)
}

// addRuns begins those of a sweep's runs that the library does not have.
func (b *Board) addRuns(s *Sweep, o Origin, data protocol.Data, network protocol.Record) {
	for i := range s.Plan.Len() {
		isThatRun := func(n *models.Network) bool {
			return n.Run != nil && n.Run.Sweep != nil && n.Run.Sweep.Key == s.Key && n.Run.Sweep.Index == i
		}
		if slices.ContainsFunc(b.library.All(), isThatRun) {
			continue
		}
		b.add(o.changed(s.Plan.Changes(i, o.first().seed())), data, network)
		b.chosen.Network.Run.Sweep = s.place(i)
		b.chosen.launch("")
	}
}

func (b *Board) followSweep(key string) {
	b.following, b.chosen = key, b.sweep(key).leader()
	b.describeChosen()
}

// ChooseSweep turns to a sweep: the settings describe it, and its best network reads the pad.
func (b *Board) ChooseSweep(s *Sweep) {
	if s = b.sweep(s.Key); s == nil {
		return
	}
	b.Choose(s.leader())
	b.followSweep(s.Key)
	for _, r := range s.Runs {
		if r != nil {
			r.pad = b.library.Current()
		}
	}
}

// RemoveSweep takes all of a sweep's runs off the charts, and stops them.
func (b *Board) RemoveSweep(s *Sweep) {
	b.stopSweep(s)
	for _, r := range b.Runs() {
		if r.sweepKey() == s.Key {
			b.Remove(r)
		}
	}
}

// CanStop reports whether there is something for [Board.Stop] to stop.
func (b *Board) CanStop() bool { return b.chosen != nil && b.chosen.Going() || b.Sweeping() != nil }

// Stop ends the chosen run if it is going by itself, and otherwise the whole sweep that is going.
func (b *Board) Stop() {
	if r := b.chosen; r != nil && r.Going() && !r.isSweeping() {
		r.Steer(protocol.Stop)
	} else if s := b.Sweeping(); s != nil {
		b.stopSweep(s)
	}
}

// stopSweep begins at the end of the queue, so that no run takes the core of one that has just stopped.
func (b *Board) stopSweep(s *Sweep) {
	for _, r := range slices.Backward(s.Runs) {
		if r.isSweepingHere() {
			r.Cancelled = r.Cancelled || r.Phase() == Starting && !r.Network.HasWeights()
			r.Steer(protocol.Stop)
		}
	}
}

func (b *Board) follows(r *Run) bool { return b.following != "" && r.sweepKey() == b.following }

// sweptRunEnded follows the end of any run. After the last of the followed sweep, the best takes over the pad.
func (b *Board) sweptRunEnded(r *Run) {
	if s := b.Followed(); s != nil && b.follows(r) && !s.Going() && b.library.Current() == r.pad {
		if best := s.Results().Best; best >= 0 {
			b.library.Choose(s.Runs[best].Network)
		}
	}
}

// cutOff returns the runs that a reload has interrupted together with one, which comes last.
func (b *Board) cutOff(r *Run) []*Run {
	others := slices.DeleteFunc(b.Runs(), func(other *Run) bool {
		return other == r || !r.isSweeping() || other.sweepKey() != r.sweepKey() ||
			!other.isSweeping() || other.Phase() != Interrupted
	})
	return append(others, r)
}

// ResumeInterrupted carries on with the [Board.Interrupted] run, or with the whole of its sweep. A run that
// was still in the queue has left no record, and is begun anew.
func (b *Board) ResumeInterrupted() {
	b.Update()
	r := b.Interrupted()
	if r == nil || b.RoomObstacle() != "" {
		return
	}
	if !r.isSweeping() {
		b.Resume(r)
		return
	}
	s := b.SweepOf(r)
	for _, other := range b.cutOff(r) {
		other.launch("")
	}
	if images, ok := b.images.Find(r.Origin().Data); ok {
		b.addRuns(s, s.origin(r), images.Data, protocol.Record{OwnImages: r.Network.OwnImages})
	}
	b.followSweep(s.Key)
}

// AbandonInterrupted leaves the [Board.Interrupted] run, or the whole of its sweep, as it is.
func (b *Board) AbandonInterrupted() {
	if r := b.Interrupted(); r != nil {
		for _, other := range b.cutOff(r) {
			other.Abandon()
		}
	}
}
