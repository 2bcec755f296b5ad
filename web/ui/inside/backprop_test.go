package inside

import (
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/ui/internal/uitest"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

func TestATargetBelongsToItsDrawing(t *testing.T) {
	p := newPage(t)
	figure := p.start("backprop")
	backprop := figure.panel().(*Backprop)
	backprop.setTarget("2")
	backprop.turnTo(1)
	uitest.Expect(t, p.loop, figure, ">0  0  1  0  0")
	p.pad.Draw(ink.Stroke{{100, 40}, {95, 200}})
	uitest.Expect(t, p.loop, figure, ">0  1  0  0  0")
}

func TestBackpropagationSurvivesAStaleState(t *testing.T) {
	p := newPage(t)
	figure := NewFigure(p.Deps, "backprop")
	uitest.Must(0, figure.Restore([]byte(`{"label": 77, "stage": 9}`)))
	figure.Start()
	uitest.Expect(t, p.loop, figure, "that weight")
}

func TestTheWorkingHasFourFigures(t *testing.T) {
	p := newPage(t)
	backprop := p.start("backprop").panel().(*Backprop)
	for stage := range learningStages() {
		backprop.turnTo(stage)
		for _, line := range backprop.lines {
			for _, number := range regexp.MustCompile(`\d+\.\d+`).FindAllString(line.text, -1) {
				if len(strings.TrimLeft(strings.ReplaceAll(number, ".", ""), "0")) > 4 {
					t.Errorf("%s: %s", line.name, line.text)
				}
			}
		}
	}
}

func TestEveryLayersDeltaHasOneScaleAndItsLength(t *testing.T) {
	p := newPage(t)
	backprop := p.start("backprop").panel().(*Backprop)
	backprop.setTarget("2")
	backprop.turnTo(2)
	p.loop.Run()
	gradients := backprop.working.step.Gradients
	full := max(widget.Largest(gradients[1]), widget.Largest(gradients[3]))
	for i, delta := range [][]float32{gradients[3], gradients[1]} {
		line, size := backprop.lines[2+i], 0.0
		for _, v := range delta {
			size = math.Hypot(size, float64(v))
		}
		if want := "‖δ‖ = " + words.Figures(size); line.size != want {
			t.Errorf("%s: got %q, want %q", line.name, line.size, want)
		}
		want := widget.NewMosaic(line.mosaic.Picture, 12, full)
		for x := range 140 { // through the middle of the first ten discs
			if line.mosaic.At(x, 7) != want.At(x, 7) {
				t.Fatalf("%s has a scale of its own", line.name)
			}
		}
	}
}

func TestFramingNamesTheAnswerOfTheOtherPanels(t *testing.T) {
	p := newPage(t)
	p.pad.Draw(ink.Stroke{{20, 20}, {50, 20}, {32, 70}})
	figure := p.start("framing")
	uitest.Expect(t, p.loop, figure, "With all three steps, it reads a 7.")
	framing := figure.panel().(*Framing)
	for _, step := range framing.switches() {
		framing.flip(step)
	}
	if got := framing.verdict(); *framing.read.Frame != *p.pad.Frame() || strings.Contains(got, "three steps") {
		t.Errorf("with every step it sees another frame, and says %q", got)
	}
}
