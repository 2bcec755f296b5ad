package runs

import "slices"

// This file keeps a sweep's many runs from crowding the list and the curves.

// Entry is a line of the list of runs: a run, or a sweep.
type Entry struct {
	Run   *Run
	Sweep *Sweep
}

// Entries returns the list of runs. A sweep has one line, and is followed by any of its
// runs that is chosen, named or trained further.
func (b *Board) Entries() (entries []Entry) {
	var listed []string
	for _, r := range b.Runs() {
		key := r.sweepKey()
		if key != "" && !slices.Contains(listed, key) {
			listed, entries = append(listed, key), append(entries, Entry{Sweep: b.sweep(key)})
		}
		if key == "" || b.standsOut(r) {
			entries = append(entries, Entry{Run: r})
		}
	}
	return entries
}

func (b *Board) standsOut(r *Run) bool { return r == b.chosen || r.Name() != "" || r.TrainedFurther() }

// TrainedFurther reports whether the run has more than one leg.
func (r *Run) TrainedFurther() bool { return len(r.Origin().Legs) > 1 }

// Plotted returns the runs that have curves: those in the list, and of the chosen run's sweep,
// each value's run with the first seed.
func (b *Board) Plotted() []*Run {
	return slices.DeleteFunc(b.Runs(), func(r *Run) bool {
		place := r.Network.Run.Sweep
		if place == nil || b.standsOut(r) {
			return false
		}
		hasFirstSeed := place.Option == "" || place.Index < len(place.Values)
		return !hasFirstSeed || b.chosen == nil || place.Key != b.chosen.sweepKey()
	})
}
