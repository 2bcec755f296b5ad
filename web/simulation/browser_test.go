package simulation

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/runs"
)

// browser is some tabs and their store.
type browser struct {
	*scheduler
	tabs    []*tab
	opened  int // how many tabs there have been
	store   store
	weights map[string]weights // all that there have been, by digest
	ledger  ledger

	failures int      // of every 100 requests
	log      []string // what the user has done
}

// tab is a hub, and the program that is using it: the app, or a figure.
type tab struct {
	number  int
	browser *browser
	hub     *hub
	program *process

	library  *models.Library
	images   *models.Images
	importer *models.Importer
	board    *runs.Board // nil until the program has started
	seen     seen
}

func newBrowser(seed uint64) *browser {
	return &browser{
		scheduler: &scheduler{random: rand.New(rand.NewPCG(seed, 0))},
		weights:   map[string]weights{}, ledger: newLedger(),
	}
}

// broken is the panic of a check that has failed.
type broken string

func (b *browser) failf(format string, args ...any) { panic(broken(fmt.Sprintf(format, args...))) }

func withStack(cause any) broken {
	if message, ok := cause.(broken); ok {
		return message
	}
	return broken(fmt.Sprintf("%v\n%s", cause, debug.Stack()))
}

// play runs a story, and returns what went wrong and the steps that led to it, or nothing.
func (b *browser) play(story func()) (failure string) {
	defer func() {
		if cause := recover(); cause != nil {
			failure = fmt.Sprintf("%s\nafter:\n\t%s", withStack(cause), strings.Join(b.log, "\n\t"))
		}
		for len(b.tasks) > 0 {
			b.tasks[0].owner.end()
		}
	}()
	story()
	return ""
}

// simulate plays a story in several orders of its tasks, with a clock that only the browser moves.
func simulate(t *testing.T, story func(t *testing.T, b *browser)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		for seed := uint64(1); seed <= 10 && !t.Failed(); seed++ {
			b := newBrowser(seed)
			if failure := b.play(func() { story(t, b) }); failure != "" {
				t.Errorf("seed %d: %s", seed, failure)
			}
		}
	})
}

func (b *browser) unlucky() bool { return b.failures > 0 && b.random.IntN(100) < b.failures }

// advance runs one task, renders its tab, and checks what must always hold. It returns false if none was ready.
func (b *browser) advance() bool {
	ran := b.step()
	for _, t := range b.tabs {
		if t.program == ran {
			t.render()
		} else if t.hub.process == ran && t.board != nil {
			t.checkFiles()
		}
	}
	return ran != nil
}

// until advances until something is so.
func (b *browser) until(done func() bool) {
	for steps := 0; !done(); steps++ {
		if !b.advance() && !done() || steps > 20_000 {
			b.failf("what was awaited has not happened after %d steps", steps)
		}
	}
}

// settle advances until every task has ended or is waiting for the user.
func (b *browser) settle() {
	for _, t := range b.tabs {
		t.render()
	}
	for steps := 0; b.advance(); steps++ {
		if steps > 20_000 {
			b.failf("the tabs never come to rest")
		}
	}
}

func (t *tab) render() {
	if t.board == nil {
		return
	}
	// The clock moves on whenever a network may have been made, so no two are made at the same time.
	if count := len(t.library.All()); count != t.seen.networks {
		t.seen.networks = count
		time.Sleep(time.Second)
	}
	t.board.Update()
	t.check()
}

func (b *browser) newTab() *tab {
	b.opened++
	t := &tab{number: b.opened, browser: b, hub: newHub(b), seen: newSeen()}
	b.tabs = append(b.tabs, t)
	return t
}

// beginApp opens the app in a new tab, and does not wait for it.
func (b *browser) beginApp() *tab {
	t := b.newTab()
	t.startApp(nil)
	return t
}

func (b *browser) openApp() *tab {
	t := b.beginApp()
	b.settle()
	return t
}

func (t *tab) newProgram() {
	t.program, t.board = &process{scheduler: t.browser.scheduler}, nil
	t.library = models.New(t.hub, t.program)
}

func (t *tab) makeViews() {
	t.images, t.importer = models.NewImages(t.hub, t.program), models.NewImporter(t.library)
	t.library.UseImages(t.images)
	t.board = runs.NewBoard(t.hub, t.program, t.library, t.images)
	t.board.Watched = true
}

// startApp starts a program, with the library of the one before if there is one.
func (t *tab) startApp(state []byte) {
	t.newProgram()
	t.program.Go(func() {
		if t.library.Connect(); state != nil {
			t.library.Restore(decode[models.State](state))
			t.seen.handOver(t.library)
		}
		t.makeViews()
	})
}

// handOver replaces the app's program, and keeps its hub.
func (t *tab) handOver() {
	state := encode(t.library.State())
	t.library.Retire()
	t.program.end()
	t.hub.requests = nil
	t.startApp(state)
}

func (t *tab) close() {
	t.program.end()
	t.hub.end()
	t.browser.tabs = slices.DeleteFunc(t.browser.tabs, func(other *tab) bool { return other == t })
	if len(t.hub.claims) > 0 {
		t.hub.tellOthers()
	}
}

func (t *tab) reload() *tab {
	t.close()
	return t.browser.openApp()
}

// openFigure shows a train figure that has some attributes.
func (b *browser) openFigure(attributes map[string]string) *tab {
	t := b.newTab()
	t.startFigure(attributes, nil)
	b.settle()
	return t
}

type figureState struct {
	Library models.State
	Board   runs.State
}

func (t *tab) startFigure(attributes map[string]string, state *figureState) {
	t.newProgram()
	if state != nil {
		t.library.Restore(state.Library)
	}
	t.makeViews()
	var start *models.Network
	if name := attributes["model"]; name != "" {
		start = t.library.Named(name)
	}
	t.images.OpenURL(attributes["data"])
	if err := t.board.Settings.Author(attributes, nil, start); err != nil {
		t.browser.failf("the attributes %v are refused: %v", attributes, err)
	}
	if state != nil {
		t.board.Restore(state.Board)
	}
}

// replaceView drops a figure's view, and starts another from what its session remembers.
func (t *tab) replaceView(attributes map[string]string) {
	state := decode[figureState](encode(figureState{t.library.State(), t.board.State()}))
	t.program.end()
	t.hub.dropView(state.Library.Owned)
	t.startFigure(attributes, &state)
	t.seen.handOver(t.library)
}
