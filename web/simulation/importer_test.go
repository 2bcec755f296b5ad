package simulation

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
)

// openStateDicts has the hub take every file for a state dict, which works out to have a mean of 0.5.
// It returns the hints of the latest request.
func (h *hub) openStateDicts() (hints *protocol.Options) {
	hints = new(protocol.Options)
	handle(h, protocol.Load, func(args protocol.LoadArgs, r *request) (protocol.ModelInfo, error) {
		*hints = args.Hints
		info, err := h.load(args, r)
		if info.Mean = 0.5; args.Hints["mean"] != "" {
			info.Mean, _ = strconv.ParseFloat(args.Hints["mean"], 64)
		}
		emit(r, protocol.Named, "project/best.pth")
		emit(r, protocol.Tried, protocol.Download{Done: 1, Total: 4})
		emit(r, protocol.Settled, protocol.WorkedOut{Layers: args.Hints["layers"] == "", Scaling: args.Hints["mean"] == ""})
		return info, err
	})
	return hints
}

func TestWhatWasWorkedOutStaysUntilAHintChangesIt(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		sent := app.hub.openStateDicts()
		app.importer.OpenFile("one", "project")
		a := app.importer.Attempt()
		b.until(func() bool { return a.Stage == models.Trying })
		expect(t, "progress", a.Progress, protocol.Download{Done: 1, Total: 4})
		b.settle()
		expect(t, "the chosen network", app.library.Current().Name, "best")
		expect(t, "worked out", a.WorkedOut, protocol.WorkedOut{Layers: true, Scaling: true})

		apply := func(do func()) {
			b.ledger.givenUp[a.Network.Digest], b.ledger.revisited[a.Network.Created] = true, true
			do()
			b.settle()
		}
		a.Hints["classes"] = " "
		apply(app.importer.Apply)
		expect(t, "hints", fmt.Sprint(*sent), "map[deviation:1 invert:false layers:dense 30, sigmoid, dense 10 mean:0.5]")
		expect(t, "with nothing changed", a.WorkedOut, protocol.WorkedOut{Layers: true, Scaling: true})

		a.Hints["mean"] = "0.25"
		apply(app.importer.Apply)
		expect(t, "with another mean", a.WorkedOut, protocol.WorkedOut{Layers: true})

		apply(app.importer.Reset)
		expect(t, "the mean after a reset", a.Hints["mean"], "0.5")
		expect(t, "after a reset", a.WorkedOut, protocol.WorkedOut{Layers: true, Scaling: true})
		expect(t, "networks", app.labels(), "best")
	})
}

func TestHintsDoNotReachTheNextModel(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		sent := app.hub.openStateDicts()
		app.importer.OpenFile("one", "one.pth")
		b.settle()
		app.importer.Attempt().Hints["classes"] = "a, b"
		app.importer.OpenFile("two", "two.pth")
		b.settle()
		expect(t, "hints sent", len(*sent), 0)
		expect(t, "the classes in the form", app.importer.Attempt().Hints["classes"], "")
	})
}

func TestOnlyAFailureThatHintsCanMendAsksForThem(t *testing.T) {
	for _, c := range []struct {
		code, option  string
		unclear, bare bool
	}{
		{"no-scaling-fits", "", true, false},
		{"no-trial-images", "", true, false},
		{"option", "layers", true, true},
		{"empty-file", "", false, false},
	} {
		simulate(t, func(t *testing.T, b *browser) {
			app := b.openApp()
			b.settle()
			handle(app.hub, protocol.Load, func(protocol.LoadArgs, *request) (protocol.ModelInfo, error) {
				return protocol.ModelInfo{}, &protocol.Failure{Message: fault.Message{Code: c.code}, Option: c.option}
			})
			app.importer.OpenFile("one", "one.h5")
			b.settle()
			a := app.importer.Attempt()
			expect(t, c.code, [2]bool{a.Unclear, a.Bare}, [2]bool{c.unclear, c.bare})
		})
	}
}

func TestOnlyTheLastModelOfTwoIsOpened(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		app.importer.OpenFile("one", "first.h5")
		app.importer.OpenFile("two", "second.h5")
		b.settle()
		expect(t, "networks", app.labels(), "second")
		app.checkLeaks()
	})
}
