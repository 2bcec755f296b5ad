package sketch

import (
	"fmt"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/internal/inktest"
	"github.com/inkling-nn/inkling/web/protocol"
)

func (w *world) wantTaught(want ...string) {
	w.t.Helper()
	if w.settle(); !slices.Equal(w.taught, want) {
		w.t.Errorf("taught %q, want %q", w.taught, want)
	}
}

func withDrawing(t *testing.T, digits ...float64) *world {
	w := started(t)
	w.draw(digits...)
	w.settle()
	return w
}

func TestALessonIsAboutThePickedDigit(t *testing.T) {
	w := withDrawing(t, 1, 2)
	if w.Teach(7); w.CanTeach() {
		t.Error("one of two digits can be taught before either is picked")
	}
	w.wantTaught()
	w.Step(1)
	w.Teach(7)
	w.Teach(7) // a double click
	w.wantTaught("1 is 7")
}

func TestALessonWaitsForTheReadingToCatchUp(t *testing.T) {
	w := withDrawing(t, 1)
	w.meanwhile["read"] = func() {
		w.drawn = nil // the stroke goes on, and becomes a 3
		w.draw(3)
		w.Teach(7)
	}
	w.PenMoved()
	w.wantTaught("3 is 7")
}

func TestAWaitingLessonDoesNotGuessAmongSeveralDigits(t *testing.T) {
	w := withDrawing(t, 1)
	w.draw(2)
	w.Teach(7)
	w.wantTaught()
}

func TestADotIsNeverTaught(t *testing.T) {
	for name, w := range map[string]*world{"alone": started(t), "drawn": withText(t, "1.2"), "in a picture": started(t)} {
		switch name {
		case "alone":
			w.add(ink.Stroke{{9, 9}, {11, 11}})
		case "in a picture":
			w.choose("1.2")
		}
		w.settle()
		w.Pick(1)
		if w.Teach(0); w.CanTeach() {
			t.Errorf("%s: a dot can be taught", name)
		}
		w.wantTaught()
	}
}

func TestASignIsTaughtOnlyIfTheNetworkThenMisnamesIt(t *testing.T) {
	for _, text := range []string{"2/3", "2#3"} {
		for digit, want := range map[int][]string{7: nil, 1: {text[1:2] + " is 1"}} {
			w := withText(t, text)
			w.PickAt(ink.Point{40, 20})
			w.Teach(digit)
			w.wantTaught(want...)
			w.Read() // as the library has it do
			w.wantAnswer(fmt.Sprintf("2%d3", digit))
		}
	}
}

func TestLearnedMeansThatTheDrawingIsThenReadRightly(t *testing.T) {
	becomes := func(text string) func([]ink.Stroke, []ink.Correction) []ink.Stroke {
		return func([]ink.Stroke, []ink.Correction) []ink.Stroke { return inktest.Write(text) }
	}
	for _, c := range []struct {
		name, answer string
		before       func(*world)
		want         Outcome
	}{
		{"at once", "415", func(*world) {}, Learned},
		{"after a join", "45", func(w *world) { w.Join(Right) }, Helped},
		{"at another digit's cost", "418", func(w *world) { w.misread = becomes("618") }, Spread},
		{"in vain", "915", func(w *world) { w.misread = becomes("915") }, Missed},
		{"if held in its box", "415", func(w *world) {
			w.learned["/"] = 4
			w.misread = becomes("/15")
		}, Helped},
		{"unseen", "415", func(w *world) {
			w.meanwhile["teach"] = func() { w.failures["read"] = errOffline }
		}, Unchecked},
	} {
		w := withText(t, "615")
		w.Pick(0)
		c.before(w)
		w.Teach(4)
		w.settle()
		w.Read() // as the library has it do
		w.wantAnswer(c.answer)
		if got := w.handOver().Outcome(protocol.ModelInfo{}); got != c.want || len(w.taught) != 1 || w.Learning() {
			t.Errorf("%s: the outcome of %q is %d, want %d", c.name, w.taught, got, c.want)
		}
	}
}

func TestALessonKeepsOnlyItsShareOfAJoinedStroke(t *testing.T) {
	w := started(t)
	w.drawn = []ink.Stroke{{{0, 0}, {10, 40}, {30, 0}, {40, 40}}, {{2, 20}, {8, 20}}}
	w.result.marks = marksOf(ink.Reading{Text: "41", Digits: []ink.Digit{
		{Label: "4", Box: [4]float64{0, 0, 20, 40}}, {Label: "1", Box: [4]float64{20, 0, 20, 40}, Index: 1},
	}})
	for i, want := range []string{"[[[0 0] [10 40]] [[2 20] [8 20]]]", "[[[30 0] [40 40]]]"} {
		if w.Pick(i); fmt.Sprint(w.NearestStrokes()) != want {
			t.Errorf("got %v, want %s", w.NearestStrokes(), want)
		}
	}
}

func TestAWaitingLessonGoesWithItsDrawing(t *testing.T) {
	w := withDrawing(t, 1)
	w.draw(2)
	w.Teach(7)
	w.WriteSample()
	if w.wantTaught(); !w.CanTeach() {
		t.Error("the next drawing cannot be taught")
	}
}

func TestAFailedLessonCanBeRetried(t *testing.T) {
	w := withDrawing(t, 1)
	w.failures["teach"] = errOffline
	w.Teach(7)
	w.Read()
	if w.wantTaught(); w.LessonErr() == nil {
		t.Fatal("there is no error")
	}
	w.RetryLesson()
	if w.wantTaught("1 is 7"); w.LessonErr() != nil {
		t.Error("the error stays")
	}
}

func TestAFailedLessonGoesWithItsDrawing(t *testing.T) {
	for name, change := range map[string]func(*world){
		"a stroke":  func(w *world) { w.draw(2) },
		"a picture": func(w *world) { w.choose("46") },
		"Clear":     (*world).Clear,
		"Undo":      (*world).Undo,
		"Sample":    (*world).WriteSample,
	} {
		for _, late := range []bool{false, true} {
			w := withDrawing(t, 1)
			w.failures["teach"] = errOffline
			if w.Teach(7); late {
				w.meanwhile["teach"] = func() { change(w) }
			}
			if w.settle(); !late {
				change(w)
			}
			if w.settle(); w.LessonErr() != nil {
				t.Errorf("the error outlives %s (late: %v)", name, late)
			}
			w.RetryLesson()
			w.wantTaught()
		}
	}
}
