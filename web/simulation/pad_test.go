package simulation

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/geometry"
	"github.com/inkling-nn/inkling/web/internal/inktest"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/sketch"
)

// pad is a tab's sketch, and the element that holds its strokes.
type pad struct {
	*sketch.Sketch
	tab   *tab
	drawn []ink.Stroke

	lessons int // that the user has asked for
}

func (p *pad) Count() int                      { return len(p.drawn) }
func (p *pad) Brush() float64                  { return 5 }
func (p *pad) Strokes() json.RawMessage        { return encode(append([]ink.Stroke{}, p.drawn...)) }
func (p *pad) SetStrokes(text json.RawMessage) { p.drawn = decode[[]ink.Stroke](text) }

func (t *tab) openPad() *pad {
	p := &pad{tab: t, Sketch: sketch.New(t.hub, t.program, t.library)}
	handle(t.hub, protocol.Read, t.hub.read)
	t.library.OnChange(p.Read)
	p.Start(p)
	return p
}

// read also checks that each correction is about ink that is there.
func (h *hub) read(args protocol.ReadArgs, r *request) (protocol.Reading, error) {
	h.open(args.Model, r)
	strokes := decode[struct{ Strokes []ink.Stroke }](r.body).Strokes
	for _, c := range args.Corrections {
		if !slices.ContainsFunc(strokes, func(s ink.Stroke) bool { return geometry.BoxAt(c.Box).Contains(s[0]) }) {
			h.browser.failf("the correction %v has outlived its ink", c)
		}
	}
	reading := inktest.Read(strokes, args.Corrections, nil)
	r.replyBody = inktest.Frames(reading)
	return protocol.NewReading(reading), nil
}

var padActions = []struct {
	name   string
	weight int
	do     func(p *pad)
}{
	{"write", 8, func(p *pad) {
		character := pick(p.tab, []rune(inktest.Alphabet)...)
		p.drawn = append(p.drawn, inktest.Stroke(character, len(p.drawn)%4, len(p.drawn)/4))
		p.PenMoved()
	}},
	{"pick", 6, func(p *pad) { p.Pick(p.tab.browser.random.IntN(len(p.Marks()) + 1)) }},
	{"step", 1, func(p *pad) { p.Step(pick(p.tab, -1, 1)) }},
	{"step to another line", 1, func(p *pad) { p.StepLine(pick(p.tab, -1, 1)) }},
	{"make it a sign", 3, func(p *pad) { p.MakeSign(pick(p.tab, "+", "=")) }},
	{"join", 3, func(p *pad) { p.Join(pick(p.tab, sketch.Left, sketch.Right)) }},
	{"teach", 4, (*pad).teach},
	{"retry the lesson", 1, (*pad).RetryLesson},
	{"undo", 4, (*pad).Undo},
	{"clear", 1, (*pad).Clear},
	{"undo a lesson", 1, func(p *pad) { p.tab.undoLesson() }},
	{"choose a network", 1, func(p *pad) { p.tab.choose(pick(p.tab, p.tab.library.Networks()...)) }},
	{"delete the network", 1, func(p *pad) { p.tab.delete(p.tab.library.Current()) }},
}

// teach presses a digit that it has not pressed before, if there is one, so that no two lessons are alike.
func (p *pad) teach() {
	if p.CanTeach() && p.lessons < digit.Count {
		p.Teach(p.lessons)
		p.lessons++
	}
}

func (p *pad) act() {
	b, total, picked := p.tab.browser, 0, 0
	for i, a := range padActions {
		if total += a.weight; b.random.IntN(total) < a.weight {
			picked = i
		}
	}
	b.log = append(b.log, padActions[picked].name)
	padActions[picked].do(p)
}

// check is what must hold of the pad at every render.
func (p *pad) check() {
	b, text := p.tab.browser, ""
	for _, m := range p.Marks() {
		text += m.Before + m.Label
	}
	if text != p.Answer() {
		b.failf("the marks spell %q, and the answer is %q", text, p.Answer())
	}
	said := fmt.Sprint(p.Remark(), p.Choice(), p.Advice(), p.Outlines(), p.Sums())
	if !p.Reading().Sure() && (strings.Contains(said, "%") || !strings.HasPrefix(said, "Not sure")) {
		b.failf("of a reading that is not sure, the page says %s", said)
	}
	if len(p.Marks()) > 1 && !p.Picked() && p.CanTeach() {
		b.failf("a mark that the user has not picked can be taught")
	}
	for _, lesson := range p.tab.library.Current().Lessons {
		if inktest.Shown((*ink.Frame)(lesson.Frame)) == "." {
			b.failf("a dot has been taught")
		}
	}
}

func (b *browser) playOnThePad() {
	p := b.openApp().openPad()
	b.failures = []int{0, 2, 8}[b.random.IntN(3)]
	for range 2 * actionsPerSequence {
		p.act()
		for steps := []int{0, 2, 6, 200, 200}[b.random.IntN(5)]; steps > 0 && b.advance(); steps-- {
			p.check()
		}
	}
	b.finish()
	if p.tab.checkSettled(); p.Learning() {
		b.failf("a lesson never ends")
	}
	for p.CanUndo() {
		p.Undo()
		b.settle()
		p.check()
	}
	if left := p.State().Now; len(p.drawn) > 0 || len(left.Corrections) > 0 {
		b.failf("Undo leaves %+v", left)
	}
}

func TestRandomSequencesOnThePad(t *testing.T) {
	first, last := uint64(1), *sequences/4
	if *onlySeed > 0 {
		first, last = *onlySeed, *onlySeed
	}
	synctest.Test(t, func(t *testing.T) {
		for seed := first; seed <= last; seed++ {
			b := newBrowser(seed)
			if failure := b.play(b.playOnThePad); failure != "" {
				t.Fatalf("-seed %d: %s", seed, failure)
			}
		}
	})
}
