package simulation

import (
	"fmt"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/runs"
)

var sweepActions = []action{
	{"sweep", 3, always, turning(func(t *tab) {
		t.vary(pick(t, [3]string{"", "", "2"}, [3]string{"batch", "8, 8", ""}, [3]string{"batch", "8 16", "2"},
			[3]string{"rate", fmt.Sprint("0,1; 0,2; ", divergent), ""}))
		t.board.Train("")
	})},
	{"sweep no more", 12, func(t *tab) bool { return t.board.Settings.Sweep.Given() }, func(t *tab) { t.vary([3]string{}) }},
	{"press Stop", 3, func(t *tab) bool { return t.board.CanStop() }, func(t *tab) { t.cancelling(t.board.Stop) }},
	{"resume all", 8, isInterrupted, turning(func(t *tab) {
		for _, r := range t.board.Runs() {
			t.browser.ledger.revisited[r.Network.Created] = t.browser.ledger.revisited[r.Network.Created] || isCutOff(r)
		}
		t.board.ResumeInterrupted()
	})},
	{"abandon all", 2, isInterrupted, func(t *tab) { t.board.AbandonInterrupted() }},
	onRun("choose a sweep", 3, isSwept, func(t *tab, r *runs.Run) {
		t.seen.turn()
		t.board.ChooseSweep(t.board.SweepOf(r))
	}),
	onRun("remove a sweep", 1, isSwept, func(t *tab, r *runs.Run) {
		t.cancelling(func() { t.board.RemoveSweep(t.board.SweepOf(r)) })
	}),
}

func isSwept(r *runs.Run) bool  { return r.Record().Sweep != nil }
func isInterrupted(t *tab) bool { return t.board.Interrupted() != nil }

// vary types a sweep's option, values and seeds.
func (t *tab) vary(typed [3]string) {
	t.board.Settings.Vary(typed[0])
	t.board.Settings.SetValues(typed[1])
	t.board.Settings.SetSeeds(typed[2])
}

// cancelling does something that stops a sweep, whose runs that have not begun are then to be deleted.
func (t *tab) cancelling(stop func()) {
	before := t.board.Runs()
	stop()
	for _, r := range before {
		if r.Cancelled {
			t.browser.ledger.deleted[r.Network.Created] = true
		}
	}
}

// checkSweep checks that a followed sweep's best run is the chosen one, and that the address is the sweep's.
func (t *tab) checkSweep() {
	s, settings := t.board.Followed(), t.board.Settings
	if s == nil {
		if settings.Describing && settings.Sweep.Given() {
			t.browser.failf("the settings of tab %d describe a sweep that it does not follow", t.number)
		}
		return
	}
	if best := s.Results().Best; best >= 0 && s.Runs[best] != t.board.Chosen() {
		t.browser.failf("the best run of the sweep is not the chosen one in tab %d", t.number)
	}
	images, used := t.images.Chosen(), t.board.Chosen().Origin().Data
	if images != used && models.Same(images, used) {
		return // they have been opened again from elsewhere, and the address names that place
	}
	if settings.Describing && settings.Valid() && len(settings.Notes()) == 0 && settings.Query() != s.Query() {
		t.browser.failf("the address is\n%s\nand that of the sweep is\n%s", settings.Query(), s.Query())
	}
}
