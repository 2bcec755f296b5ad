package simulation

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
)

// These tests are about what release 0.1.0 has stored, and may still be storing from another tab.

// The keys of the sample's networks.
const (
	interruptedKey = "22ilrz8lvoh3v"
	finishedKey    = "33gbsqhfblf3y"
	taughtKey      = "35x54zpj2n7z3"
)

func (b *browser) fillWithVersion1(t *testing.T) {
	text, err := os.ReadFile("../../tools/e2e/testdata/store-version1.json")
	if err != nil {
		t.Fatal(err)
	}
	sample := decode[struct {
		Models   []protocol.Record
		Drawings []protocol.Drawing
		Weights  map[string]string
	}](text)
	b.store.drawings = sample.Drawings
	for _, record := range sample.Models {
		digest := hash(sample.Weights[record.Key])
		b.weights[digest] = weights{layers: record.Layers, loss: "cross-entropy"}
		b.store.networks = append(b.store.networks, &stored{Record: record, weights: digest})
	}
}

// writeAsVersion1 stores new weights as a tab of that release does, without the fields that it does not know.
func (b *browser) writeAsVersion1(key string, change func(*protocol.Record)) {
	n := b.store.find(key)
	n.Digest, n.Address, n.Accuracy, n.OwnImages = "", "", nil, false
	if n.Run != nil {
		n.Run = new(*n.Run)
		n.Run.Origin = nil
	}
	change(&n.Record)
	n.Revision, n.weights, n.memory = n.Revision+1, b.derive(n.weights, "in release 0.1.0"), ""
}

// trainLegAsVersion1 trains a run further, with the options that it has.
func trainLegAsVersion1(record *protocol.Record) {
	run := record.Run
	epochs := runs.Form(run.Options).Recipe().Epochs
	run.Before, run.Epochs, run.History = len(run.History), len(run.History)+epochs, slices.Clone(run.History)
	for len(run.History) < run.Epochs {
		run.History = append(run.History, experiment.Epoch{Epoch: len(run.History) + 1, Loss: 0.5})
	}
}

func TestAVersion1StoreOpensWhole(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		b.fillWithVersion1(t)
		app := b.openApp()
		expect(t, "networks", app.labels(), "Tiny; Tiny + 1 lesson; Yours: run 2 (quick)")
		expect(t, "strokes", len(app.library.Drawings()[0].Strokes), 2)
		finished := app.board.Runs()[0]
		expect(t, "accuracy", finished.Accuracy(), "77.7%")
		expectText(t, "label", finished.Name()+" "+finished.Label(), "Tiny 1. quick", "pool 4, dense 10", "rate 0.1")
		expectText(t, "CSV", app.board.CSV(), ",3,0.608434,0.656915,0.826,0.7887,0.7774\n")
		expectText(t, "status", app.board.Interrupted().Interruption(), "after epoch 1 of 3")
		expectText(t, "notes", fmt.Sprint(app.board.Settings.Notes()), "An earlier Inkling")

		app.choose(app.library.Find(taughtKey))
		expect(t, "taught again", app.taught().Label(), "Tiny + 2 lessons")
		app.checkSettled()
	})
}

func TestVersion1RunsResumeAndGoFurther(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		b.fillWithVersion1(t)
		app := b.openApp()
		app.board.Resume(app.board.Interrupted())
		b.settle()
		expect(t, "resumed", app.board.Chosen().Status(), "Trained for 3 epochs.")
		expect(t, "its first epoch", b.store.find(interruptedKey).Run.History[0].Loss, 1.2080948143958037)

		app.board.Choose(app.board.Runs()[0])
		app.further("epochs=2")
		expect(t, "further", app.board.Chosen().Status(), "Trained for 5 epochs.")
		expect(t, "stored", len(b.store.networks), 3)
		app.checkSettled()
	})
}

func TestAVersion1TabsWorkIsTakenIn(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		r := app.train("epochs=1")
		app.further("epochs=2")
		b.writeAsVersion1(r.Network.Key, trainLegAsVersion1)
		app.library.Recheck() // that tab sends no news
		b.settle()
		expect(t, "status", r.Status(), "Trained for 5 epochs.")
		expect(t, "the link says that it is inexact", app.board.Settings.Gap != "", true)
		app.further("epochs=1")
		expect(t, "status", r.Status(), "Trained for 6 epochs.")
		app.checkSettled()
	})
}

func TestNeitherReleaseOverwritesTheOther(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		b.fillWithVersion1(t)
		app := b.openApp()
		app.choose(app.library.Find(finishedKey))
		app.board.Choose(app.board.Runs()[0])
		b.settle()
		b.writeAsVersion1(finishedKey, trainLegAsVersion1)
		theirs := b.store.find(finishedKey).weights
		app.further("epochs=1")
		expect(t, "their weights", b.store.find(finishedKey).weights, theirs)
		expect(t, "ours", app.board.Chosen().Status(), "Trained for 4 epochs.")
		expect(t, "stored", len(b.store.networks), 4)
		app.checkSettled()
	})
}

func TestAVersion1TabsRunIsNotTrainedOverUnseen(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		b.fillWithVersion1(t)
		app := b.openApp()
		r := app.board.Runs()[0]
		app.board.Choose(r)
		b.writeAsVersion1(finishedKey, trainLegAsVersion1)
		app.further("epochs=1")
		expect(t, "phase", r.Phase(), runs.Failed)
		app.board.Resume(r)
		b.settle()
		expect(t, "status", r.Status(), "Trained for 6 epochs.")
		app.checkSettled()
	})
}
