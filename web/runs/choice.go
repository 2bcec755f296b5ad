package runs

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/sweep"
)

// This file is the ways in which a run becomes the chosen one.

// Choose turns to a run: the settings describe it, and its network reads the pad.
func (b *Board) Choose(r *Run) {
	b.chosen, b.following = r, ""
	b.describeChosen()
	if r.Network.HasWeights() {
		b.library.Choose(r.Network)
	}
	r.pad = b.library.Current()
}

// Show puts a network's run on the charts, and chooses it.
func (b *Board) Show(n *models.Network) {
	if !n.Charted {
		b.library.SetCharted(n, true)
	}
	b.listRuns()
	if r := b.RunOf(n); r != nil {
		b.Choose(r)
	}
}

func (b *Board) describeChosen() {
	b.described = b.chosen.Record()
	if s := b.Followed(); s != nil {
		b.Settings.describe(s.origin(b.chosen), s.Plan.Form())
	} else {
		b.Settings.describe(b.chosen.Origin(), sweep.Form{})
	}
}

// Open follows the part of the app's address after "?". If that describes a run or a sweep, that is chosen.
// With nothing there, the board stays as it is.
func (b *Board) Open(query string) {
	b.Update()
	if query == "" || query == b.Settings.Query() {
		return
	}
	b.Settings.readQuery(query)
	for _, r := range slices.Backward(b.Runs()) {
		if r.Origin().Query() == query {
			b.chosen, b.following = r, ""
			b.describeChosen()
			break
		}
		if s := b.SweepOf(r); s != nil && s.earliest == r && s.Query() == query {
			b.followSweep(s.Key)
			break
		}
	}
}

// chooseAnother turns to what is left of the chosen run's sweep, or else to the latest run or sweep.
func (b *Board) chooseAnother(runs []*Run) {
	if s := cmp.Or(b.Followed(), b.SweepOf(b.chosen)); s != nil {
		b.following = s.Key
	} else if b.chosen = nil; len(runs) > 0 {
		b.chosen = runs[len(runs)-1]
		b.following = b.chosen.sweepKey()
	}
	b.described = nil
}
