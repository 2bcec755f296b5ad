package simulation

import (
	"fmt"
	"testing"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
)

// These tests are about the user's saved work.

func TestAnUnsavedNetworkIsMarkedUntilThereIsRoom(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		b.store.tooWide = "dense 900, relu, dense 10"
		large := app.train("epochs=1", "layers="+b.store.tooWide).Network
		small := app.train("layers=dense 10").Network
		expect(t, "at risk", [2]bool{large.AtRisk(), small.AtRisk()}, [2]bool{true, false})
		expect(t, "warns", app.library.StoreError() != nil, true)

		b.store.tooWide = ""
		app.delete(small)
		b.settle()
		app.checkSettled()
		expect(t, "after a reload", app.reload().labels(), large.Label())
	})
}

func TestANetworkIsNotScoredOnItsTrainingImages(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		app.openImages("one", "mine.csv")
		app.train("epochs=1")
		app.taught()
		data := app.images.Data()
		for _, n := range app.reload().library.All() {
			expect(t, n.Label()+" is scored on every image", n.Scored(data).Whole, n.Shipped)
		}
	})
}

func TestDeletingTheStartingNetworkLeavesRandomWeights(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		n := app.train("epochs=1").Network
		app.board.Settings.StartFrom(n)
		app.delete(n)
		b.settle()
		expectText(t, "notes", fmt.Sprint(app.board.Settings.Notes()), "has been deleted")
		expect(t, "phase", app.train().Phase(), runs.Finished)
	})
}

func TestUndoAndApplyBringNothingDeletedBack(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		app.importer.OpenFile("one", "my model.onnx")
		b.settle()
		expect(t, "the file", app.importer.Attempt().File, "my model.onnx")
		opened := app.library.Current()
		app.taught()
		app.delete(opened)
		b.settle()
		app.undoLesson()
		app.importer.Apply()
		b.settle()
		expect(t, "networks", app.labels(), "my model + 1 lesson")
		expect(t, "the attempt has gone", app.importer.Attempt() == nil, true)
	})
}

func TestADeletionReachesAnotherTab(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		first := b.openApp()
		n := first.taught()
		second := b.openApp()
		first.delete(n)
		b.settle()
		expect(t, "networks", second.labels(), "")
		expect(t, "it says why", second.library.Deleted().Elsewhere, true)
	})
}

func TestANameSurvivesALessonInAnotherTab(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		first := b.openApp()
		n := first.taught()
		second := b.openApp()
		first.rename(n, "Mine")
		second.taught()
		expect(t, "in the first tab", first.labels(), "Mine + 2 lessons")
		expect(t, "in the second", second.labels(), "Mine + 2 lessons")
	})
}

func TestAnotherTabsRunIsNotInterruptedUntilThatTabCloses(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		first := b.openApp()
		first.pauseAfterEpoch("epochs=3")
		second := b.openApp()
		r := second.board.Chosen()
		second.board.Resume(r)
		expect(t, "phase", r.Phase(), runs.Elsewhere)
		first.close()
		b.settle()
		expect(t, "phase", r.Phase(), runs.Interrupted)
	})
}

func TestARunThatAnotherTabRemovesCanStillBeSteered(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		first := b.openApp()
		r := first.pauseAfterEpoch("epochs=3")
		second := b.openApp()
		second.board.Remove(second.board.Chosen())
		b.settle()
		expect(t, "chosen", first.board.Chosen(), r)
	})
}

func TestImagesAreKnownByTheirContents(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		app.openImages("one", "train.csv")
		digest := app.train("epochs=1").Network.Digest
		app = app.reload()
		app.openImages("two", "train.csv")
		b.settle()
		expectText(t, "obstacle", app.board.FurtherObstacle(), "other images")
		app.board.Further("")
		b.settle()
		expect(t, "weights", app.board.Chosen().Network.Digest, digest)

		app.openImages("one", "renamed.csv")
		b.settle()
		app.further()
		expect(t, "epochs", len(app.board.Chosen().Record().History), 2)
	})
}

func TestADeletionCanBeUndone(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		was := app.train("epochs=1").Network
		app = app.reload()
		app.delete(app.own()[0])
		app.delete(app.library.Current()) // a double click
		b.settle()
		expect(t, "stored", len(b.store.networks), 0)
		app.undoDelete()
		b.settle()
		app = app.reload()
		expect(t, "networks", app.labels(), was.Label())
		expect(t, "weights", b.store.networks[0].weights, was.Digest)
	})
}

func TestAResumedRunEndsAsAnUnbrokenOne(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		says := map[protocol.Command]string{protocol.OneStep: "first epoch", protocol.OneEpoch: "epoch 1 of 3"}
		for _, command := range []protocol.Command{protocol.OneStep, protocol.OneEpoch} {
			app := b.openApp()
			app.set("epochs=3")
			app.board.Train(command)
			b.settle()
			app = app.reload()
			r := app.board.Interrupted()
			expectText(t, "status", r.Interruption(), says[command])
			app.board.Resume(r)
			b.settle()
			expect(t, "weights", r.Network.Digest, b.unbroken("epochs=3"))
		}
	})
}

func TestAnAbandonedRunGoesFurtherAsAStoppedOne(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		stopped := app.pauseAfterEpoch("epochs=3")
		stopped.Steer(protocol.Stop)
		b.settle()
		app.further()

		app.pauseAfterEpoch("epochs=3")
		app = app.reload()
		abandoned := app.board.Interrupted()
		abandoned.Abandon()
		app.board.Choose(abandoned)
		app.further()
		expect(t, "weights", abandoned.Network.Digest, stopped.Network.Digest)
	})
}

func TestARunAbandonedAfterItsLastEpochIsMeasured(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		app.pauseAfterEpoch("epochs=1", "evaluate=end")
		// Put the store back as it was between the last checkpoint and the result.
		run := b.store.networks[0].Run
		run.Unfinished, run.Accuracy, run.History[0].Accuracy = true, nil, nil
		app = app.reload()
		r := app.board.Interrupted()
		r.Abandon()
		app.choose(r.Network)
		b.settle()
		expect(t, "has an accuracy", r.Accuracy() != "", true)
		b.checkRebuilds(r.Network)
	})
}

func TestANewTabGoesOnWithTheTaughtNetwork(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		b.openApp().taught()
		app := b.openApp()
		app.taught()
		expect(t, "networks", app.labels(), "Pretrained reader + 2 lessons")

		app.choose(app.library.Find("reader"))
		n := app.taught()
		expect(t, "another taught copy", n.Label(), "Pretrained reader (2) + 1 lesson")
		app.library.Score(n.Info, protocol.Data{})
		b.settle()
		kept := app.reload().library.Current()
		expect(t, "has a date and an accuracy", kept.Created > 0 && kept.Accuracy != nil, true)
	})
}

func TestAPausedRunSaysSoAndTrainSaysWhyNot(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		for range 5 {
			app.set("epochs=100")
			app.board.Train("")
			app.board.Chosen().Steer(protocol.Pause)
			b.settle()
			expect(t, "phase", app.board.Chosen().Phase(), runs.Paused)
		}
		expectText(t, "obstacle", app.board.TrainObstacle(), "Five runs")
	})
}

func TestARunDoesNotStartFromWeightsThatHaveChanged(t *testing.T) {
	simulate(t, func(t *testing.T, b *browser) {
		app := b.openApp()
		app.taught()
		app.board.Settings.StartFrom(app.taught())
		app.set("epochs=1")
		app.board.Train("")
		app.undoLesson()
		b.settle()
		b.checkRebuilds(app.board.Chosen().Network)
	})
}
