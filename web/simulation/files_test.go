package simulation

import (
	"testing"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
)

// The hub fails a story in which a request names a file that has been released.
func TestSnapshotsLastAsLongAsTheirReaders(t *testing.T) {
	for name, end := range map[string]func(*tab){
		"finished": func(*tab) {},
		"stopped":  func(app *tab) { app.board.Chosen().Steer(protocol.Stop) },
		"failed":   func(app *tab) { app.browser.failures = 100 },
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(_ *testing.T, b *browser) {
				app := b.openApp()
				app.openPad()
				app.set("epochs=100")
				app.board.Train("")
				r := app.board.Chosen()
				b.until(r.Network.Loaded)
				app.choose(r.Network)

				// Three scores come to their end, though the weights change faster than they are measured.
				var follower models.Follower
				scores := map[*models.Score]bool{}
				b.until(func() bool {
					if s := follower.Score(app.library, r.Network, protocol.Data{}); s.Err != nil {
						b.failf("the score of a snapshot has failed: %v", s.Err)
					} else if s.Done() {
						scores[s] = true
					}
					return len(scores) == 3
				})
				end(app)
				b.until(func() bool { return !r.Going() })
				b.finish()
				app.checkLeaks()
			})
		})
	}
}

func TestAPausedRunHoldsOnlyItsLatestWeights(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		r := app.pauseAfterEpoch("epochs=5")
		first := r.Network.Info
		r.Steer(protocol.OneEpoch)
		b.settle()
		app.checkLeaks()

		late := app.library.Score(first, protocol.Data{})
		b.settle()
		expect(t, "weights that have been released are scored", late.Done(), false)
	})
}
