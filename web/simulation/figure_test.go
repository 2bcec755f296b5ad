package simulation

import (
	"testing"

	"github.com/inkling-nn/inkling/web/runs"
)

func TestAFiguresRunOutlastsItsView(t *testing.T) {
	attributes := map[string]string{"model": "classic", "epochs": "2", "then": "rate:0.1 epochs:1"}
	simulate(t, func(t *testing.T, b *browser) {
		want := b.openFigure(attributes).train()
		for steps, going := 0, true; going; steps++ {
			page := b.openFigure(attributes)
			page.board.Train("")
			for range steps {
				b.advance()
			}
			going = page.board.Chosen().Going()
			page.replaceView(attributes)
			b.settle()

			r := page.board.Chosen()
			expect(t, "phase", r.Phase(), runs.Finished)
			b.checkSame(r, want.Network)
			expect(t, "the offer", page.board.Offer().Model.Digest, want.Network.Digest)
			expect(t, "the settings", page.board.Settings.Query(), want.Origin().Query())
			page.checkLeaks()
			page.close()
		}
	})
}

func TestAFiguresPausedRunStaysPausedInTheNextView(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		page := b.openFigure(nil)
		page.pauseAfterEpoch("epochs=3")
		page.replaceView(nil)
		b.settle()
		r := page.board.Chosen()
		expect(t, "status", r.Status(), "Paused after 2 steps and 1 whole epoch.")
		r.Steer("resume")
		b.settle()
		expect(t, "weights", r.Network.Digest, b.unbroken("epochs=3"))
		page.checkLeaks()
	})
}
