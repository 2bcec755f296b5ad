package runs

import "github.com/inkling-nn/inkling/web/protocol"

// State is a figure's board, as its session remembers it for the next view. The runs' records
// are in the library's state.
type State struct {
	Draft         Draft
	Numbered      int
	Chosen        string              // a network's key
	Following     string              // a sweep's key
	Activity      map[string]activity // by a network's key
	LogScale      bool
	ShowBaselines bool
	Baselines     *Fit
}

// State returns what the board would not want to lose.
func (b *Board) State() State {
	s := State{Draft: b.Settings.Draft, Numbered: b.numbered, Activity: map[string]activity{}, ShowBaselines: b.Baselines.Shown}
	s.LogScale = b.LogScale
	if fit := b.Baselines.fit; fit != nil && fit.Scores != nil {
		s.Baselines = fit
	}
	if b.chosen != nil {
		s.Chosen, s.Following = b.chosen.Network.Key, b.following
	}
	for _, r := range b.runs {
		a := r.activity
		if r.Going() {
			a.Ahead = nil // the session will tell the leg's events again
		}
		s.Activity[r.Network.Key] = a
	}
	return s
}

// Restore takes the place of an earlier view's board, and follows the runs that are still going.
// The library must have been restored first.
func (b *Board) Restore(s State) {
	b.Settings.Draft, b.numbered = s.Draft, s.Numbered
	b.Settings.check()
	b.LogScale = s.LogScale
	b.Baselines.Shown, b.Baselines.fit = s.ShowBaselines, s.Baselines
	b.runs, b.chosen, b.following = nil, nil, s.Following
	for _, n := range b.library.All() {
		a, ok := s.Activity[n.Key]
		if !ok {
			continue
		}
		r := &Run{Network: n, activity: a, board: b}
		if b.runs = append(b.runs, r); n.Key == s.Chosen {
			b.chosen = r
		}
		if r.pad = b.library.Current(); r.Going() {
			r.attend("")
		}
	}
}

// Offer returns what a train figure gives to the figures that are linked to it: the chosen run's network.
func (b *Board) Offer() (offer protocol.Offer) {
	if r := b.chosen; r != nil {
		if offer.Job = r.Job; r.Network.Loaded() {
			offer.Model = new(r.Network.Info)
		}
	}
	return offer
}

// Jobs names the legs that a board restored from the present [Board.State] would follow.
func (b *Board) Jobs() (jobs []string) {
	for _, r := range b.runs {
		if r.Going() {
			jobs = append(jobs, r.Job)
		}
	}
	return jobs
}
