package diagram

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/ui/canvas"
	"github.com/inkling-nn/inkling/web/ui/internal/uitest"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/weights"
)

var frame = scene.Frame{Width: 870, Height: 400}

// subject returns a shipped network with a stroke that is no clear digit.
func subject(name string) *panel.Subject {
	s := &panel.Subject{Model: new(models.Network), Network: uitest.Must(weights.Load(name)).Folded()}
	s.Weights.ID, s.Frame = name, *ink.FrameStrokes([]ink.Stroke{{{0, 0}, {100, 100}, {100, 0}, {0, 100}}}, ink.PenWidth)
	s.Trace = s.Network.Trace(s.Frame[:])
	return s
}

func shown(name string) (*Diagram, *uitest.Loop) {
	loop := new(uitest.Loop)
	c := New(panel.Deps{Loop: loop})
	c.Show(subject(name))
	c.draw(frame)
	return c, loop
}

func TestASigmoidOutputIsExplainedAsAShare(t *testing.T) {
	c, loop := shown(weights.Classic)
	var sum float32
	for _, a := range c.subject.Trace.Outputs {
		sum += a
	}
	a := slices.Max(c.subject.Trace.Outputs)
	share := fmt.Sprintf("%.3g ÷ %.3g", a, sum)
	uitest.Expect(t, loop, c, fmt.Sprintf("%s ≈ %.0f%%", share, min(100*a/sum, 99)))
	if !slices.ContainsFunc(scene.All[scene.Text](c.draw(frame)), func(text scene.Text) bool { return text.Words == share }) {
		t.Errorf("the picture lacks %q", share)
	}
}

func TestABlankPadsOutputIsSaidToBeNoAnswer(t *testing.T) {
	c, loop := shown(weights.Classic)
	blank := subject(weights.Classic)
	blank.Frame = ink.Frame{}
	blank.Trace = blank.Network.Trace(blank.Frame[:])
	c.Show(blank)
	uitest.Expect(t, loop, c, "a = sigmoid(z)", "so this is no answer")
}

func TestPointingPassesAndAPressStays(t *testing.T) {
	c, loop := shown(weights.Reader)
	filter := c.picture.Grids[1].Spot(inspect.Place{Unit: 3, X: 5, Y: 6}).Centre()
	c.point(canvas.Pointer{Action: canvas.Down, At: filter})
	c.point(canvas.Pointer{Action: canvas.Move, At: c.picture.Grids[3].Tile(9).Centre()})
	uitest.Expect(t, loop, c, "Map 9 of pool 2", "the largest of its inputs")
	c.point(canvas.Pointer{Action: canvas.Leave})
	uitest.Expect(t, loop, c, "Filter 3 of conv 16x3, at (5, 6)", "a = relu(z)")

	c.Show(subject(weights.Classic))
	c.point(canvas.Pointer{Action: canvas.Down, At: filter}) // before the new network has been drawn
	uitest.Expect(t, loop, c, "Output ")
}

func TestPlayingEndsAndRespectsReducedMotion(t *testing.T) {
	c, _ := shown(weights.Classic)
	c.play(true)
	frames := 0
	for c.draw(scene.Frame{Width: 870, Height: 400, Elapsed: 0.1}).Moving && frames < 100 {
		frames++
	}
	if c.play(false); frames < 10 || frames == 100 || c.draw(scene.Frame{Width: 870, Height: 400, Still: true}).Moving {
		t.Errorf("it plays for %d frames, or when it should be still", frames)
	}
}

func TestAStateIsRestoredUnlessItIsOutOfRange(t *testing.T) {
	old, _ := shown(weights.Classic)
	old.setTarget("4")
	for unit, want := range map[int]string{29: "Neuron 29 of", 30: "Output ", -1: "Output "} {
		old.neuron.Choose(inspect.Place{Unit: unit})
		loop := new(uitest.Loop)
		c := New(panel.Deps{Loop: loop})
		uitest.Must(0, json.Unmarshal(uitest.Must(json.Marshal(old.State())), c.State()))
		c.Show(old.subject)
		uitest.Expect(t, loop, c, want, "δ = ")
		if c.draw(frame); c.picture.Legend.Answer.Name != "4" {
			t.Errorf("the target is %v", c.picture.Legend.Answer)
		}
	}
}
