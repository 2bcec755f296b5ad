package simulation

import (
	"fmt"
	"strings"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
)

// These methods do what a user does, and note it in the ledger.

// set types settings, each as "name=text".
func (t *tab) set(settings ...string) {
	for _, setting := range settings {
		name, text, _ := strings.Cut(setting, "=")
		t.board.Settings.Set(name, text)
	}
}

// train types some settings, presses Train, and waits.
func (t *tab) train(settings ...string) *runs.Run {
	t.set(settings...)
	t.browser.settle()
	if obstacle := t.board.TrainObstacle(); obstacle != "" {
		t.browser.failf("Train is disabled: %s", obstacle)
	}
	t.board.Train("")
	t.browser.settle()
	return t.board.Chosen()
}

// further is the same for Train further.
func (t *tab) further(settings ...string) {
	t.set(settings...)
	if obstacle := t.board.FurtherObstacle(); obstacle != "" {
		t.browser.failf("Train further is disabled: %s", obstacle)
	}
	t.board.Further("")
	t.browser.settle()
}

// pauseAfterEpoch begins a run, and waits until it has paused after its first epoch.
func (t *tab) pauseAfterEpoch(settings ...string) *runs.Run {
	t.set(settings...)
	t.board.Train(protocol.OneEpoch)
	t.browser.settle()
	return t.board.Chosen()
}

func (t *tab) openImages(contents, name string) { t.images.OpenFiles(contents+"/"+name, false) }

// choose has a network read the pad, which loads it.
func (t *tab) choose(n *models.Network) {
	t.library.Choose(n)
	t.program.Go(func() { _, _ = t.library.Load(n) }) // if that fails, it cannot be taught
}

// teach teaches the current network a drawing that is like no other.
func (t *tab) teach() {
	var frame ink.Frame
	copy(frame[:], fmt.Sprint(t.browser.random.Uint64()))
	t.program.Go(func() {
		_, _ = t.library.Load(t.library.Current())
		_, _ = t.library.Teach(&frame, []ink.Stroke{{}}, 2) // one that fails must change nothing, which the checks see to
	})
}

func (t *tab) undoLesson() {
	if !t.library.CanUndoLesson() {
		return
	}
	n, l := t.library.Current(), t.browser.ledger
	l.givenUp[n.Digest], l.erased[n.Undo[len(n.Undo)-1].Drawing], l.revisited[n.Created] = true, true, true
	l.deleted[n.Created] = l.deleted[n.Created] || len(n.Lessons) == 1
	t.library.UndoLesson()
}

func (t *tab) rename(n *models.Network, name string) {
	if !n.Shipped {
		t.browser.ledger.namedIn[name], t.seen.names[n] = t, name
		t.library.Rename(n, name)
	}
}

func (t *tab) delete(n *models.Network) {
	if t.library.CanDelete(n) {
		t.browser.ledger.deleted[n.Created] = true
		t.library.Delete(n)
	}
}

func (t *tab) deleteDrawing(d protocol.Drawing) {
	t.browser.ledger.erased[d.Key] = true
	t.library.DeleteDrawing(d)
}

func (t *tab) undoDelete() {
	if d := t.library.Deleted(); d != nil && d.Network != nil {
		t.browser.ledger.revisited[d.Network.Created] = true
	}
	t.library.UndoDelete()
}

// apply opens the last model file again, the other way up.
func (t *tab) apply() {
	a, l := t.importer.Attempt(), t.browser.ledger
	if a == nil {
		return
	}
	if a.Network != nil {
		l.givenUp[a.Network.Digest], l.revisited[a.Network.Created] = true, true
	}
	a.Hints["invert"] = fmt.Sprint(a.Hints["invert"] != "true")
	t.importer.Apply()
}
