package simulation

import (
	"fmt"
	"slices"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
)

// action is something that a user may do at any moment at which the page offers it.
type action struct {
	name    string
	weight  int
	offered func(t *tab) bool
	do      func(t *tab)
}

var actions = slices.Concat(runActions, sweepActions, libraryActions, browserActions)

var runActions = []action{
	{"edit a setting", 5, always, editSetting},
	{"type a rate", 2, always, func(t *tab) {
		t.seen.rate = pick(t, "abc", fmt.Sprint(divergent), "0.1", "0,5", "0.02")
		t.set("rate=" + t.seen.rate)
	}},
	{"choose a preset", 1, always, turning(func(t *tab) {
		t.board.Settings.ChoosePreset(pick(t, "quick", "classic", "conv"))
		t.set("epochs=2")
	})},
	{"start from", 3, always, func(t *tab) { t.board.Settings.StartFrom(pick(t, append(t.library.Networks(), nil)...)) }},
	{"train", 7, canTrain, turning(func(t *tab) { t.board.Train("") })},
	{"train further", 12, canGoFurther, goingOn(func(t *tab) { t.board.Further("") })},
	{"one step or epoch", 4, always, goingOn(func(t *tab) {
		t.board.Advance(pick(t, protocol.OneStep, protocol.OneEpoch))
	})},
	onRun("pause", 3, (*runs.Run).Going, func(_ *tab, r *runs.Run) { r.Steer(protocol.Pause) }),
	onRun("go on", 6, (*runs.Run).Going, func(_ *tab, r *runs.Run) { r.Steer(protocol.Resume) }),
	onRun("stop", 3, (*runs.Run).Going, func(_ *tab, r *runs.Run) { r.Steer(protocol.Stop) }),
	onRun("choose a run", 3, always, chooseRun),
	onRun("remove a run", 1, always, func(t *tab, r *runs.Run) { t.board.Remove(r) }),
	onRun("resume", 12, isCutOff, func(t *tab, r *runs.Run) { goingOn(func(*tab) { t.board.Resume(r) })(t) }),
	onRun("abandon", 5, isCutOff, func(_ *tab, r *runs.Run) { r.Abandon() }),
	onRun("follow a link", 1, always, func(t *tab, r *runs.Run) {
		t.seen.turn()
		t.board.Open(r.Origin().Query())
	}),
	{"show a run", 1, hasOwn, turning(func(t *tab) { t.board.Show(pickOwn(t)) })},
	{"change view", 1, always, func(t *tab) { t.board.Watched = !t.board.Watched }},
}

var libraryActions = []action{
	{"choose a network", 3, always, func(t *tab) { t.choose(pick(t, t.library.Networks()...)) }},
	{"score a network", 1, always, func(t *tab) {
		if data, ok := t.library.TestImages(t.library.Current(), t.images.Data()); ok {
			t.library.Score(t.library.Current().Info, data)
		}
	}},
	{"teach", 6, always, (*tab).teach},
	{"teach it in every tab", 6, func(t *tab) bool { return len(t.library.Current().Lessons) > 0 }, teachInEveryTab},
	{"undo a lesson", 5, func(t *tab) bool { return t.library.CanUndoLesson() }, (*tab).undoLesson},
	{"import a file", 1, always, func(t *tab) { t.importer.OpenFile(pick(t, "one", "two"), "model.onnx") }},
	{"import a URL", 1, always, func(t *tab) { t.importer.OpenURL("https://example.org/model.onnx") }},
	{"apply", 4, func(t *tab) bool { return t.importer.Attempt() != nil }, (*tab).apply},
	{"open images", 2, always, openImages},
	{"open images twice", 1, always, func(t *tab) {
		openImages(t)
		openImages(t)
	}},
	{"open a URL of images", 1, always, func(t *tab) {
		t.seen.images = ""
		t.images.OpenURL(pick(t, "mnist", "https://example.org/one/x.csv"))
	}},
	{"rename", 4, hasOwn, func(t *tab) { t.rename(pickOwn(t), fmt.Sprint("Name ", len(t.browser.log))) }},
	{"delete", 4, hasOwn, func(t *tab) { t.delete(pickOwn(t)) }},
	{"delete a drawing", 1, hasDrawings, func(t *tab) { t.deleteDrawing(pick(t, t.library.Drawings()...)) }},
	{"undo a deletion", 5, hasDeleted, (*tab).undoDelete},
	{"dismiss a deletion", 2, hasDeleted, func(t *tab) { t.library.DismissDeletion() }},
}

var browserActions = []action{
	{"reload", 3, always, func(t *tab) {
		t.close()
		t.browser.beginShortApp()
	}},
	{"open a tab", 6, func(t *tab) bool { return len(t.browser.tabs) < 2 }, func(t *tab) { t.browser.beginShortApp() }},
	{"close the tab", 1, func(t *tab) bool { return len(t.browser.tabs) > 1 }, (*tab).close},
	{"hand over", 3, (*tab).idle, (*tab).handOver},
	{"fill the storage", 2, always, func(t *tab) { t.browser.store.full = true }},
	{"free the storage", 6, isFull, func(t *tab) { t.browser.store.full = false }},
}

func always[T any](T) bool      { return true }
func canTrain(t *tab) bool      { return t.board.TrainObstacle() == "" }
func canGoFurther(t *tab) bool  { return t.board.CanGoFurther() }
func hasOwn(t *tab) bool        { return len(t.own()) > 0 }
func hasDrawings(t *tab) bool   { return len(t.library.Drawings()) > 0 }
func hasDeleted(t *tab) bool    { return t.library.Deleted() != nil }
func isFull(t *tab) bool        { return t.browser.store.full }
func isCutOff(r *runs.Run) bool { return r.Phase() == runs.Interrupted || r.Phase() == runs.Failed }

// own returns the user's networks.
func (t *tab) own() []*models.Network {
	return slices.DeleteFunc(t.library.Networks(), func(n *models.Network) bool { return n.Shipped })
}

func pickOwn(t *tab) *models.Network { return pick(t, t.own()...) }

// beginShortApp opens a tab, whose user makes the first run a short one.
func (b *browser) beginShortApp() {
	t := b.beginApp()
	t.program.Go(func() {
		b.await(func() bool { return t.board != nil })
		if t.board.Chosen() == nil {
			t.set("epochs=2")
		}
	})
}

// idle reports whether the program has no task but the one that watches the store.
func (t *tab) idle() bool {
	others := slices.DeleteFunc(slices.Clone(t.browser.tasks), func(task *task) bool { return task.owner != t.program })
	return len(others) == 1
}

// pick returns one of some choices, more often the last, which in a list is the newest.
func pick[T any](t *tab, choices ...T) T {
	random := t.browser.random
	return choices[max(random.IntN(len(choices)), random.IntN(len(choices)))]
}

func editSetting(t *tab) {
	t.set(pick(t, "layers=Dense 9, ReLU, dense 10", "samples=500", "optimizer=sgd", "seed=2", "seed=3",
		"classes=a, B, c d, =1+1, 猫, f;g, h&i, <j>, k, l", "classes=",
		"evaluate=end", "evaluate=epoch", "epochs=3", "epochs=1", "epochs=2"))
}

func openImages(t *tab) {
	t.seen.images = pick(t, "one", "doodles", "two")
	t.openImages(t.seen.images, pick(t, "a b.csv", "train.csv"))
}

func teachInEveryTab(t *tab) {
	key := t.library.Current().Key
	for _, other := range t.browser.tabs {
		if n := other.library.Find(key); n != nil && other.board != nil {
			other.choose(n)
			other.teach()
		}
	}
}

func chooseRun(t *tab, r *runs.Run) {
	t.seen.turn()
	t.board.Choose(r)
	t.board.Update()
	if s := t.board.Settings; s.Describing && s.Valid() && len(s.Notes()) == 0 && s.Query() != r.Origin().Query() {
		t.browser.failf("the address is\n%s\nand that of the chosen run is\n%s", s.Query(), r.Origin().Query())
	}
}

// onRun returns an action on any run that suits it.
func onRun(name string, weight int, suits func(*runs.Run) bool, do func(*tab, *runs.Run)) action {
	offered := func(t *tab) bool { return slices.ContainsFunc(t.board.Runs(), suits) }
	return action{name, weight, offered, func(t *tab) {
		do(t, pick(t, slices.DeleteFunc(t.board.Runs(), func(r *runs.Run) bool { return !suits(r) })...))
	}}
}

// turning marks an action that may replace the settings.
func turning(do func(*tab)) func(*tab) {
	return func(t *tab) {
		t.seen.turn()
		do(t)
	}
}

// goingOn marks an action that may set an earlier run going again.
func goingOn(do func(*tab)) func(*tab) {
	return turning(func(t *tab) {
		do(t)
		if r := t.board.Chosen(); r != nil && r.Going() {
			t.browser.ledger.revisited[r.Network.Created] = true
		}
	})
}

// act has the user do something in a tab that has started.
func (b *browser) act() {
	t := b.tabs[b.random.IntN(len(b.tabs))]
	b.until(func() bool { return t.board != nil })
	var picked action
	total := 0
	for _, a := range actions {
		if !a.offered(t) {
			continue
		}
		if total += a.weight; b.random.IntN(total) < a.weight {
			picked = a
		}
	}
	b.log = append(b.log, fmt.Sprintf("tab %d: %s", t.number, picked.name))
	if picked.do(t); !t.program.ended {
		t.render()
	}
}
