package simulation

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/snippet"
	"github.com/inkling-nn/inkling/web/words"
)

// These tests are about a run's identity: its address, label, CSV and embed code.

func TestTheAddressAndFormDescribeTheChosenRun(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		first := app.train("layers=dense 20, relu, dense 10", "rate=0.1", "epochs=1")
		second := app.train("rate=0.2")
		app.board.Open("") // as on coming back from another view
		expect(t, "address", app.board.Settings.Query(), second.Origin().Query())

		app.board.Choose(first)
		expectText(t, "address", app.board.Settings.Query(), "rate=0.1&", "dense+20")
		expect(t, "rate", app.board.Settings.Form["rate"], "0.1")
		app.board.Open(second.Origin().Query())
		expect(t, "chosen by its address", app.board.Chosen(), second)
	})
}

func TestARunFromAShippedNetworkSaysSoEverywhere(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		app.board.Settings.StartFrom(app.library.Find("classic"))
		r := app.train("epochs=1", "samples=1000", "rate=0.0005")
		expectText(t, "label", r.Label(), "from classic")
		expectText(t, "CSV", app.board.CSV(), "from classic")
		expectText(t, "address", app.board.Settings.Query(), "model=classic")
		expect(t, "notes", len(site.Train(app.board.Settings)[0].Notes), 0)
		b.checkRebuilds(r.Network)
	})
}

func TestALinkSaysWhatItCannotCarry(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		app.board.Settings.StartFrom(app.taught())
		app.openImages("one", "mine.csv")
		r := app.train("epochs=1")
		expectText(t, "link", fmt.Sprint(app.board.Settings.Notes()), "Pretrained reader + 1 lesson", "mine.csv")
		expectText(t, "embed", fmt.Sprint(site.Train(app.board.Settings)[0].Notes), "Only this browser", "mine.csv")
		b.checkRebuilds(r.Network)
	})
}

func TestEmbedShowsTheChosenNetwork(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		for _, s := range site.Figure("weights", b.openApp().library.Find("reader")) {
			expectText(t, s.Kind, s.Code, "reader")
		}
	})
}

func TestEmbedHasEveryLegAndTheImages(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		for _, data := range []string{"mnist", "https://example.org/one/x.csv"} {
			app := b.openApp()
			app.images.OpenURL(data)
			app.board.Settings.ChoosePreset("quick")
			app.board.Settings.StartFrom(app.library.Find("classic"))
			r := app.train("epochs=2")
			app.further("epochs=1", "samples=500")
			code := site.Train(app.board.Settings)[0]
			expectText(t, "code", code.Code, `then="epochs:1 samples:500"`)
			expect(t, "notes", len(code.Notes), 0)
			b.checkRebuilds(r.Network)
		}
	})
}

func TestWrongSettingsHaveNoEmbedCode(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		app.set("rate=abc")
		for _, s := range site.Train(app.board.Settings) {
			expect(t, "code", s.Code, "")
			expect(t, "notes", len(s.Notes), 1)
		}
	})
}

func TestSnippetsHaveTheirOwnNamesAndHeights(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		n, names := b.openApp().train("epochs=1").Network, map[string]bool{}
		for _, nonce := range []string{"a", "b"} {
			for _, show := range []string{"draw", "network"} {
				snippets := snippet.Site{Page: site.Page, Nonce: nonce}.Figure(show, n)
				figures := parseFigures(snippets[0].Code)
				names[figures[0]["name"]] = true
				expect(t, "link", figures[1]["model"], "#"+figures[0]["name"])
				kind, _ := figure.Find(show)
				expectText(t, "iframe", snippets[1].Code, fmt.Sprintf(`height="%d"`, kind.Height))
			}
		}
		expect(t, "names", len(names), 4)
	})
}

func TestTrainingFurtherTakesTheFormAndCountsOn(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		for _, page := range []*tab{b.openApp(), b.openFigure(map[string]string{})} {
			r := page.train("epochs=2")
			page.further("rate=0.1", "epochs=3")
			expectText(t, "label", r.Label(), "epochs 2 · then rate 0.1, epochs 3")
			expect(t, "the last epoch", r.Record().History[4].Epoch, 5)

			page.board.Advance(protocol.OneEpoch)
			b.settle()
			expect(t, "runs after one more epoch", len(page.board.Runs()), 1)
			expect(t, "epochs", len(r.Record().History), 6)
		}
	})
}

func TestChoosingARunChoosesItsNetwork(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		first, second := app.train("epochs=1"), app.train("seed=2")
		app.board.Choose(first)
		expect(t, "on the pad", app.library.Current(), first.Network)

		app.rename(second.Network, "Mine")
		app.board.Remove(second)
		app.board.Show(second.Network)
		expect(t, "shown", app.board.Chosen().Network, second.Network)
		expectText(t, "label", app.board.Chosen().Name(), "Mine")
	})
}

func TestMeasuringAtTheEndGivesAnAccuracy(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		r := app.train("epochs=2", "evaluate=end")
		want := *accuracy(r.Network.Digest, protocol.Data{})
		expectText(t, "CSV", app.board.CSV(), fmt.Sprintf(",%.6g\n", want))
		expect(t, "points on the chart", len(app.board.Charts()[0].Series[1].Points), 1)
	})
}

func TestAStoppedRunIsMeasured(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		r := app.pauseAfterEpoch("epochs=3")
		r.Steer(protocol.OneStep)
		b.settle()
		r.Steer(protocol.Stop)
		b.settle()
		expect(t, "accuracy", r.Accuracy(), words.Percent(*accuracy(r.Network.Digest, protocol.Data{})))
		expectText(t, "notes", fmt.Sprint(app.board.Settings.Notes()), "stopped part-way")
	})
}

func TestAnUnknownNameInTheAddressIsRefused(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		for query, meant := range map[string]string{"lr=0.1": "rate", "epoch=2": "epochs", "then=epoch:2": "epochs"} {
			app.board.Open(query)
			expectText(t, query, words.Error(app.board.Settings.AddressErr), meant)
			expect(t, "can train", canTrain(app), false)
			app.board.Settings.Acknowledge()
			expect(t, "can train once that is acknowledged", canTrain(app), true)
		}
	})
}

func TestLayersInTheAddressMayBeInAnyCase(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		app.board.Open("layers=Dense 30, ReLU, dense 10")
		expect(t, "rows", fmt.Sprint(app.board.Settings.Form.Rows()), "[{dense 30} {relu } {dense 10}]")
		expect(t, "valid", app.board.Settings.Valid(), true)
	})
}

func TestLabelsAreTranslatedAndTheCSVIsNot(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		app.board.Settings.StartFrom(app.library.Find("classic"))
		r := app.train("epochs=1", "shuffle=false")
		english := runs.CSV(r.Record())
		catalogue := `{"Phrases": {"epochs": "轮数", "shuffle": "打乱", "no %s": "不%s", "from %s": "从 %s 开始",
			"Yours: run %s (%s)": "你的：第 %s 次（%s）"}}`
		expect(t, "error", words.Use([]byte(catalogue)), nil)
		defer func() { _ = words.Use(nil) }() // English cannot fail

		expectText(t, "label", r.Label(), "轮数 1", "不打乱", "从 classic 开始")
		expect(t, "title", r.Network.Title(), "你的：第 1 次（quick）")
		expect(t, "the label repeats the title", strings.Contains(r.Label(), "你的"), false)
		expect(t, "CSV", runs.CSV(r.Record()), english)
	})
}
