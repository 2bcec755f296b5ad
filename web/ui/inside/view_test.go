package inside

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/internal/uitest"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/weights"
)

// page is the surroundings of a view: the classic network, a 7 on the pad, and 60 test images.
type page struct {
	*testing.T
	panel.Deps
	loop *uitest.Loop
	pad  *uitest.Pad

	files  map[string][]byte
	images protocol.Data
	before map[string]func() error // runs once, before the next reply to an operation
}

func newPage(t *testing.T) *page {
	p := &page{T: t, loop: new(uitest.Loop), pad: new(uitest.Pad), before: map[string]func() error{}}
	p.files, p.images = map[string][]byte{}, protocol.Data{ID: "a/", Test: 60}
	hub := uitest.Hub(p.answer)
	p.Deps = panel.Deps{
		Hub: hub, Loop: p.loop, Library: models.New(hub, p.loop), Pad: p.pad,
		Images: func() protocol.Data { return p.images },
	}
	p.choose(weights.Classic)
	p.pad.Draw(ink.Stroke{{40, 40}, {140, 40}, {80, 200}})
	return p
}

// answer has every network read each test image, which is a 4, as a 9.
func (p *page) answer(op string, args any, body []byte) (value any, reply []byte, err error) {
	if interlude := p.before[op]; interlude != nil {
		delete(p.before, op)
		if err := interlude(); err != nil {
			return nil, nil, err
		}
	}
	switch op {
	case string(protocol.Load):
		id := args.(protocol.LoadArgs).Source
		p.files[id], value = weights.Encode(uitest.Must(weights.Load(id))), protocol.ModelInfo{ID: id}
	case string(protocol.File):
		reply = p.files[args.(protocol.FileArgs).Model]
	case string(protocol.Keep):
		id := fmt.Sprint("copy-", len(p.files))
		p.files[id], value = body, id
	case string(protocol.Release):
		delete(p.files, args.(protocol.ModelArgs).Model)
	case string(protocol.Shard):
		n := map[string]int{"a/test-00": 60, "b/test-00": 5}[args.(string)]
		reply = dataset.Set{Pixels: slices.Repeat([]byte{99}, n*digit.Pixels), Labels: slices.Repeat([]uint16{4}, n)}.Shard(0)
	case string(protocol.Evaluate):
		n := args.(protocol.JobArgs).Data.Test
		value, reply = protocol.Score{Total: n}, slices.Repeat([]byte{9, 0, 255}, n)
	}
	return value, reply, nil
}

func (p *page) choose(name string) {
	network := p.Library.Find(name)
	uitest.Must(p.Library.Load(network))
	p.Library.Choose(network)
}

func (p *page) start(show string) *Figure {
	figure := NewFigure(p.Deps, show)
	figure.Start()
	uitest.Render(p.loop, figure)
	return figure
}

// reload returns a new figure that has the state of another.
func (p *page) reload(old *Figure) *Figure {
	figure := NewFigure(p.Deps, old.Show())
	uitest.Must(0, figure.Restore(uitest.Must(json.Marshal(old.State()))))
	figure.Start()
	return figure
}

func TestEachTabShowsItsPanel(t *testing.T) {
	p := newPage(t)
	view := New(p.Deps)
	for _, c := range []struct{ query, named, show, text string }{
		{"", "", "network", "Output 7 of dense 10"},
		{"Weights", "weights", "weights", "Neuron 0 of dense 30"},
		{"evidence", "evidence", "saliency", "The evidence for an 8"},
		{"mistakes", "mistakes", "mistakes", "60 mistakes"},
		{"backpropagation", "backpropagation", "backprop", "a of dense 30, sigmoid"},
		{"framing", "framing", "framing", "What the network sees"},
		{"unknown", "", "network", "dense 30, sigmoid"},
	} {
		view.Open(c.query)
		uitest.Expect(t, p.loop, view, c.text)
		if view.Query() != c.named || view.Show() != c.show {
			t.Errorf("%q opens %q, as the figure %q", c.query, view.Query(), view.Show())
		}
	}
}

func TestAClosedViewRestsAndThenCatchesUp(t *testing.T) {
	p := newPage(t)
	view := New(p.Deps)
	view.Open("")
	p.loop.Run()
	view.Close()
	p.pad.Draw(ink.Stroke{{80, 40}, {80, 200}})
	if len(p.loop.Tasks) > 0 {
		t.Error("a closed view is working")
	}
	view.Open("")
	uitest.Expect(t, p.loop, view, "Output 1 of dense 10")
}

func TestANetworkThatComesLateIsNeverShown(t *testing.T) {
	for _, failure := range []error{nil, errors.New("late")} {
		p := newPage(t)
		figure := NewFigure(p.Deps, "network")
		p.before["file"] = func() error {
			p.choose(weights.Reader)
			return failure
		}
		p.loop.OnRefresh = func() {
			if figure.err != nil || figure.Ready() && figure.subject.Model != p.Library.Current() {
				t.Errorf("it shows the earlier network, or its error: %v", figure.err)
			}
		}
		figure.Start()
		uitest.Expect(t, p.loop, figure, "conv ")
	}
}

func TestANetworkThatFailsToOpenHidesTheOneBefore(t *testing.T) {
	p := newPage(t)
	figure := p.start("network")
	p.before["file"] = func() error { return errors.New("no such file") }
	p.choose(weights.Reader)
	if html := uitest.Render(p.loop, figure); !strings.Contains(html, "No such file.") || strings.Contains(html, "dense 30") {
		t.Error(html)
	}
	figure.follow()
	uitest.Expect(t, p.loop, figure, "conv ")
}

func TestTestImagesThatComeLateAreNeverShown(t *testing.T) {
	p := newPage(t)
	figure := NewFigure(p.Deps, "mistakes")
	p.before["shard"] = func() error {
		p.images = protocol.Data{ID: "b/", Test: 5}
		figure.ImagesChanged()
		p.loop.Run()
		return nil
	}
	figure.Start()
	uitest.Expect(t, p.loop, figure, ">5 mistakes")
}

func TestFailedScoresAndImagesCanBeRetried(t *testing.T) {
	for _, op := range []string{"shard", "evaluate"} {
		p := newPage(t)
		p.before[op] = func() error { return errors.New("offline") }
		figure := p.start("mistakes")
		uitest.Expect(t, p.loop, figure, "Offline.")
		figure.panel().(*Mistakes).retry()
		uitest.Expect(t, p.loop, figure, "60 mistakes")
	}
}

func TestAFigureRemembersWhatWasChosen(t *testing.T) {
	for show, c := range map[string]struct {
		act  func(panel.Panel)
		want string
	}{
		"weights": {func(p panel.Panel) {
			neuron := p.(*Weights).neuron
			neuron.Step(-1)
			neuron.SwitchOff(neuron.Choice.Place)
		}, "without neuron 29"},
		"mistakes": {func(p panel.Panel) {
			p.(*Mistakes).list(allImages())
			p.(*Mistakes).album.TurnTo(2)
		}, "Test image 48"},
		"backprop": {func(p panel.Panel) {
			p.(*Backprop).setTarget("2")
			p.(*Backprop).turnTo(1)
		}, ">0  0  1  0  0"},
		"framing": {func(p panel.Panel) {
			for _, step := range p.(*Framing).switches() {
				p.(*Framing).flip(step)
			}
		}, "It reads a 7"},
	} {
		p := newPage(t)
		figure := p.start(show)
		c.act(figure.panel())
		uitest.Expect(t, p.loop, figure, c.want)
		uitest.Expect(t, p.loop, p.reload(p.reload(figure)), c.want)
	}
}

func TestEveryStageOfBackpropagationHasWorking(t *testing.T) {
	p := newPage(t)
	figure := p.start("backprop")
	for stage, want := range []string{"z of dense 10", "C = ", "δ of dense 30", "by nudging", "that weight"} {
		figure.panel().(*Backprop).turnTo(stage)
		uitest.Expect(t, p.loop, figure, want)
	}
}

func TestTheCopyWithoutANeuronIsReleased(t *testing.T) {
	for _, waits := range []bool{true, false} {
		p := newPage(t)
		figure := p.start("weights")
		neuron := figure.panel().(*Weights).neuron
		neuron.SwitchOff(neuron.Choice.Place)
		if waits {
			uitest.Expect(t, p.loop, figure, "All 60", "This digit")
		}
		neuron.SwitchOn()
		if html := uitest.Render(p.loop, figure); len(p.files) != 1 || strings.Contains(html, "comparison") {
			t.Errorf("the hub has %d files, and the page is %s", len(p.files), html)
		}
	}
}

func TestAnImageGoesToThePad(t *testing.T) {
	p := newPage(t)
	p.start("mistakes").panel().(*Mistakes).send(3)
	p.loop.Run()
	if p.pad.Frame()[0] != 99 {
		t.Error("the pad has another image")
	}
}
