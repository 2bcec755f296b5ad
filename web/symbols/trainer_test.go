package symbols

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights"
)

// trainedTab has a network of two classes.
func trainedTab(each int) *tab {
	page := newTab(map[string]Record{})
	page.draw("a", each)
	page.draw("b", each)
	page.Train()
	page.run()
	return page
}

func (t *tab) networks() int { return len(t.library.All()) - len(weights.Names) }

func TestWhatIsMissingIsSaid(t *testing.T) {
	page := newTab(nil)
	for _, want := range []string{"two or more", "two or more", "“a”"} {
		if page.Train(); page.Busy() || !strings.Contains(page.Obstacle(), want) {
			t.Errorf("the obstacle is %q, not %q", page.Obstacle(), want)
		}
		must(0, page.Set.AddClass(string(rune('a'+len(page.Set.Classes())))))
	}
}

func TestOnlyDrawingsThatWereHeldOutAreScored(t *testing.T) {
	for each, want := range map[int]int{1: 0, EnoughToTest - 1: 0, EnoughToTest: 4, 500: 200} {
		page := trainedTab(each)
		if right, held := page.Score(); held != want || right != want/2 || page.trained[0].Data.Train != 2*each-want {
			t.Errorf("with %d each, it reads %d of %d, and learned from %+v", each, right, held, page.trained[0].Data)
		}
	}
	images := must(trainedTab(EnoughToTest).Set.Split())
	for test := images[dataset.Test]; test.Len() > 0; test = test.Slice(1, test.Len()) {
		if bytes.Contains(images[dataset.Train].Pixels, test.Image(0)) {
			t.Error("a test image is also trained on")
		}
	}
}

func TestTrainingAgainReplacesOnlyASpareNetwork(t *testing.T) {
	for name, use := range map[string]func(*tab, *models.Network){
		"spare":   func(*tab, *models.Network) {},
		"renamed": func(page *tab, n *models.Network) { page.library.Rename(n, "mine") },
		"a start": func(page *tab, n *models.Network) { page.board.Settings.StartFrom(n) },
		"taught": func(page *tab, n *models.Network) {
			page.library.Add(protocol.Record{}).Undo = []models.Undo{{Parent: n.Key}}
		},
	} {
		page := trainedTab(2)
		first := page.Network()
		use(page, first)
		page.Train()
		page.run()
		if page.Network() == first || page.library.Has(first) == (name == "spare") {
			t.Errorf("%s: there are %d networks", name, page.networks())
		}
	}
}

func TestARunThatEndsEarlyLeavesTheNetworkBefore(t *testing.T) {
	for _, op := range []string{string(protocol.Keep), string(protocol.Train), "stopped"} {
		page := trainedTab(2)
		first := page.Network()
		page.draw("a", 1)
		page.fail[op], page.stopped = errors.New("broken"), op == "stopped"
		page.Train()
		page.run()
		if page.Network() != first || page.networks() != 1 || page.Busy() || (page.Err == nil) != page.stopped {
			t.Errorf("%s: there are %d networks, and the error is %v", op, page.networks(), page.Err)
		}
	}
}

func TestADrawingAddedDuringTrainingOutdatesTheNetwork(t *testing.T) {
	for _, op := range []string{string(protocol.Keep), string(protocol.Train)} {
		page := trainedTab(2)
		page.draw("b", 1)
		page.before[op] = func() {
			page.draw("a", 1)
			page.Train() // which is busy
		}
		page.Train()
		page.run()
		if !page.Outdated() || len(page.trained) != 2 {
			t.Errorf("%s: it has trained %d times, and is up to date", op, len(page.trained))
		}
		if page.Set.Undo(); page.Outdated() {
			t.Errorf("%s: it is outdated, though the set is as it was", op)
		}
	}
}

func TestTypedSettingsStay(t *testing.T) {
	page := trainedTab(2)
	page.board.Settings.Set("rate", "0.12")
	before := page.board.Settings.Query()
	page.Train()
	page.run()
	if page.board.Update(); page.board.Settings.Query() != before {
		t.Errorf("%s has become %s", before, page.board.Settings.Query())
	}
}

// pad has strokes, which it reads as told.
type pad struct {
	strokes []ink.Stroke
	text    string
	classes class.Names
	muted   bool
}

func (p *pad) Blank() bool            { return p.strokes == nil }
func (p *pad) Strokes() []ink.Stroke  { return p.strokes }
func (p *pad) Photo() *protocol.Photo { return nil }
func (p *pad) Image() []byte          { return nil }
func (p *pad) Clear()                 { p.strokes = nil }
func (p *pad) Mute(muted bool)        { p.muted = muted }
func (p *pad) Reading() ink.Reading   { return ink.Reading{Text: p.text} }
func (p *pad) Classes() class.Names   { return p.classes }

func TestThePadAnswersOnlyWithTheSetsNetwork(t *testing.T) {
	drawn := &pad{strokes: []ink.Stroke{{{0, 0}, {5, 5}}}, text: "1"}
	if (&Desk{Trainer: newTab(nil).Trainer, Pad: drawn}).Follow(); !drawn.muted {
		t.Error("the pad reads digits")
	}
	page := trainedTab(2)
	page.library.Choose(page.library.All()[0])
	desk := &Desk{Trainer: page.Trainer, Pad: drawn}
	if desk.Follow(); drawn.muted || page.library.Current() != page.Network() || desk.Answered() {
		t.Error("another network's answer stands")
	}
}

func TestAWrongAnswerIsOnePressFromBeingLearned(t *testing.T) {
	page := trainedTab(12) // so the next example has a place that is held out
	drawn := &pad{strokes: []ink.Stroke{{{0, 0}, {5, 5}}}, text: "b", classes: page.Network().Info.Classes}
	desk := &Desk{Trainer: page.Trainer, Pad: drawn}
	desk.Press("a")
	if images := must(page.Set.Split()); images[dataset.Train].Len() != 21 || !drawn.Blank() {
		t.Errorf("%d images are trained on", images[dataset.Train].Len())
	}
	desk.Press("a")
	wantError(t, desk.Refusal, "draw on the pad first")
	page.want(t, "a:13 b:12")
}
