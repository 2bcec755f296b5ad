package fool

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/ui/internal/uitest"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/weights"
)

// page is a panel that follows a pad, on which there is a 7.
type page struct {
	*Panel
	loop    *uitest.Loop
	pad     *uitest.Pad
	model   *models.Network
	network *nn.Network
}

func newPage(state string) *page {
	p := &page{loop: new(uitest.Loop), pad: new(uitest.Pad), model: new(models.Network)}
	p.Panel, p.network = New(panel.Deps{Loop: p.loop, Pad: p.pad}), uitest.Must(weights.Load(weights.Classic))
	uitest.Must(0, json.Unmarshal([]byte(state), p.State()))
	p.pad.OnRead(p.follow)
	p.pad.Draw(ink.Stroke{{40, 40}, {140, 40}, {80, 200}})
	return p
}

func (p *page) follow() {
	frame := *p.pad.Frame()
	p.Show(&panel.Subject{
		Model: p.model, Weights: protocol.ModelInfo{Classes: class.Of(p.network)},
		Network: p.network, Frame: frame, Trace: p.network.Trace(frame[:]),
	})
}

func TestThePadGetsTheResultAndThePanelKeepsTheDrawing(t *testing.T) {
	p := newPage(`{"target": 3}`)
	uitest.Expect(t, p.loop, p.Panel, "make it read a 3. With the noise it still reads a 7.")
	p.send()
	if read := digit.Decode(p.network.PredictPixels(p.pad.Frame()[:])); read != 3 || p.pending {
		t.Errorf("the pad reads %d, and a new search is %t", read, p.pending)
	}
	p.setPercent("50")
	uitest.Expect(t, p.loop, p.Panel, "With the change it still reads a 7.")
}

func TestOnlyTheLastQuestionIsAnswered(t *testing.T) {
	p := newPage(`{}`)
	p.setTarget(4)
	p.pad.Draw(ink.Stroke{{100, 40}, {95, 200}})
	if got := p.outcome(); !strings.HasPrefix(got, "Looking") || p.canSend() {
		t.Errorf("before the search it says %q", got)
	}
	uitest.Expect(t, p.loop, p.Panel, "make it read a 4. With the noise it still reads a 1.")
	p.pad.ShowImage(new(ink.Frame))
	uitest.Expect(t, p.loop, p.Panel, "Draw a digit first.")
}

func TestTheChangeGrowsOnceAndNotForNewWeights(t *testing.T) {
	p := newPage(`{}`)
	p.loop.Run()
	frames := 0
	for p.draw(scene.Frame{Width: 800, Height: 400, Elapsed: 0.1}).Moving {
		frames++
	}
	if frames < 10 || frames > 13 {
		t.Errorf("it grew for %d frames", frames)
	}

	p.network = p.network.Clone()
	if p.follow(); !p.hasResult() || p.canSend() {
		t.Error("the earlier result should stay, but not go to the pad")
	}
	if p.loop.Run(); !p.canSend() || p.draw(scene.Frame{Width: 800, Height: 400}).Moving {
		t.Error("the new result should take its place at once")
	}

	p.setTarget(5)
	if p.loop.Run(); p.draw(scene.Frame{Width: 800, Height: 400, Still: true}).Moving {
		t.Error("it moves in spite of reduced motion")
	}
}

func TestAStaleStateStillAsksForAWrongAnswer(t *testing.T) {
	for _, state := range []string{`{"target": 7}`, `{"target": 99, "percent": 900}`, `{"target": -5, "percent": -1}`} {
		p := newPage(state)
		if p.loop.Run(); !p.hasResult() || p.shown.Target == 7 || p.share() < 0 || p.share() > 2 {
			t.Errorf("%s: the target is %d, and the share %g", state, p.shown.Target, p.share())
		}
	}
}

func TestItSaysWhenItFindsNothing(t *testing.T) {
	p := newPage(`{}`)
	layers := uitest.Must(nn.ParseLayers("dense 26"))
	p.network = uitest.Must(nn.New(nn.Architecture{Input: digit.Shape, Layers: layers, Loss: nn.CrossEntropy}))
	p.follow()
	p.selectTarget("25")
	uitest.Expect(t, p.loop, p.Panel, "<select", "The search found no change", "25")
}
