package simulation

import (
	"fmt"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/sweep"
)

const sixRuns = "epochs=2&seed=4&sweep=rate:0.1,0.2,0.3&seeds=2"

// sweep follows an address, presses Train, and waits.
func (t *tab) sweep(query string) *runs.Sweep {
	t.board.Open(query)
	t.train()
	return t.board.Followed()
}

// digests lists the weights of a sweep's runs, in order.
func digests(s *runs.Sweep) (text string) {
	for _, r := range s.Runs {
		if text += " "; r != nil {
			text += r.Network.Digest
		}
	}
	return text
}

func TestASweepIsItsRunsAndChoosesByValidation(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		s := app.sweep(sixRuns)
		var best *runs.Run
		var highest float64
		for value, rate := range []string{"0.1", "0.2", "0.3"} {
			pair := []*runs.Run{s.Runs[value], s.Runs[value+3]}
			for i, r := range pair {
				expect(t, "weights", r.Network.Digest, b.unbroken("epochs=2", "rate="+rate, fmt.Sprint("seed=", 4+i)))
			}
			validation := func(i int) float64 { return *pair[i].Record().History[1].Validation }
			if sum := validation(0) + validation(1); sum > highest {
				if highest, best = sum, pair[0]; validation(1) > validation(0) {
					best = pair[1]
				}
			}
		}
		expect(t, "the chosen run", app.board.Chosen(), best)
		expect(t, "the pad's network", app.library.Current(), best.Network)
		expect(t, "lines in the list", len(app.board.Entries()), 2)
		expect(t, "label", s.Label(), "quick · epochs 2 · seed 4 · rate 0.1, 0.2, 0.3 · 2 seeds")
	})
}

func TestTheAddressAndTheEmbedCodeRepeatASweep(t *testing.T) {
	for _, query := range []string{
		sixRuns, "epochs=1&seeds=3", "epochs=1&sweep=seed:9,2", "epochs=1&sweep=samples:10,100&model=classic",
		"epochs=1&sweep=layers:dense 10; dense 9, relu, dense 10", "preset=conv&evaluate=end&sweep=augment:true,false",
	} {
		simulate(t, func(t *testing.T, b *browser) {
			app := b.openApp()
			s := app.sweep(query)
			expect(t, "finished runs", s.Results().Count(sweep.Finished), len(s.Runs))
			address, code := app.board.Settings.Query(), site.Train(app.board.Settings)[0].Code
			b.elsewhere(func(other *browser) { expect(t, address, digests(other.openApp().sweep(address)), digests(s)) })
			b.elsewhere(func(other *browser) {
				expect(t, code, digests(other.openFigure(parseFigures(code)[0]).sweep("")), digests(s))
			})
			app = app.reload()
			expect(t, "the address after a reload", app.board.Settings.Query(), address)
			expect(t, "the verdict after a reload", app.board.Followed().Status(), s.Status())
		})
	}
}

func TestASweepThatCannotBeRunSaysWhy(t *testing.T) {
	for query, want := range map[string]string{
		"sweep=samples:100,50001":             "at most 50000 images",
		"sweep=layers:dense 10;dense 7":       "dense 7: layers:",
		"sweep=frozen:0,3":                    "3 layers are frozen",
		"sweep=init:zero,normal&model=reader": "starting network",
		"sweep=rate:1,2&then=epochs:1":        "one leg",
		"seed=9007199254740991&seeds=2":       "9007199254740992",
	} {
		simulate(t, func(t *testing.T, b *browser) {
			app := b.openApp()
			app.board.Open(query)
			expectText(t, query, fmt.Sprint(app.board.Settings.Problems["sweep"]), want)
			expect(t, "Train is disabled", app.board.TrainObstacle() != "", true)
		})
	}
}

func TestASweepsRunCanBeChosenTrainedFurtherAndRemoved(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		s := app.sweep(sixRuns)
		best, verdict, address := app.board.Chosen(), s.Status(), app.board.Settings.Query()
		app.further("epochs=1")
		expect(t, "the next leg changes only the epochs", fmt.Sprint(best.Origin().Attributes()[len(best.Origin().Attributes())-1]), "{then epochs:1}")
		expect(t, "the address is the run's", app.board.Settings.Query(), best.Origin().Query())
		expect(t, "the verdict", s.Status(), verdict)
		b.checkRebuilds(best.Network)

		app.board.Open(address)
		expect(t, "the sweep is followed again", app.board.Followed().Key, s.Key)
		app.board.Remove(best)
		s = app.board.Followed()
		expect(t, "runs without a result", s.Results().Count(sweep.Absent), 1)
		expect(t, "the chosen run", app.board.Chosen(), s.Runs[s.Results().Best])
		expect(t, "the address", app.board.Settings.Query(), address)
		app.board.RemoveSweep(s)
		expect(t, "runs", len(app.board.Runs()), 0)
	})
}

func TestADivergedRunIsShownAsSuchAfterAReload(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		app.sweep(fmt.Sprint("epochs=2&sweep=rate:0.1,", int(divergent)))
		results := app.reload().board.Followed().Results()
		expect(t, "state", results.Rows[1].Runs[0].State, sweep.Diverged)
		expect(t, "best", results.Best, 0)
	})
}

func TestOneStopEndsASweepAndRunsThatHadNotBegunLeaveNothing(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		app.board.Open("epochs=50&seeds=8")
		app.board.Train("")
		expect(t, "room for another run", app.board.RoomObstacle(), "")
		expectText(t, "a second sweep", app.board.TrainObstacle(), "A sweep is going")
		b.until(func() bool { return len(app.own()) > 0 })
		begun := app.own()
		app.cancelling(app.board.Stop)
		b.settle()
		expect(t, "something is going", app.board.CanStop(), false)
		for _, r := range app.board.Runs() { // Stop may reach a run late
			expect(t, "it had begun", slices.Contains(begun, r.Network) || len(r.Record().History) > 0, true)
			expect(t, "phase", r.Phase(), runs.Stopped)
		}
		expect(t, "stored networks", len(b.store.networks), len(app.board.Runs()))
	})
}

func TestResumeFinishesAnInterruptedSweep(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		var want string
		b.elsewhere(func(other *browser) { want = digests(other.openApp().sweep(sixRuns)) })
		app := b.openApp()
		app.board.Open(sixRuns)
		app.board.Train("")
		b.until(func() bool {
			return len(b.store.networks) > 1 && slices.ContainsFunc(b.store.networks, func(n *stored) bool { return n.Run.Unfinished })
		})
		app = app.reload()
		expect(t, "notice", app.board.Interrupted().Interruption(), "A sweep of 6 runs was interrupted.")
		app.board.ResumeInterrupted()
		b.settle()
		expect(t, "weights", digests(app.board.Followed()), want)
	})
}

func TestAFiguresSweepOutlastsItsView(t *testing.T) {
	attributes := map[string]string{"epochs": "2", "sweep": "rate:0.1,0.2,0.3"}
	simulate(t, func(t *testing.T, b *browser) {
		want := b.openFigure(attributes).sweep("")
		page := b.openFigure(attributes)
		page.board.Train("")
		b.until(func() bool {
			return slices.ContainsFunc(page.board.Runs(), func(r *runs.Run) bool { return !r.Going() })
		})
		page.replaceView(attributes)
		b.settle()
		expect(t, "weights", digests(page.board.Followed()), digests(want))
		expect(t, "the offer", page.board.Offer().Model.Digest, want.Runs[want.Results().Best].Network.Digest)
		page.checkLeaks()
	})
}
