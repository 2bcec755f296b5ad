package sketch

import (
	"slices"
	"testing"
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

func TestALessonIsAboutTheChosenDigit(t *testing.T) {
	w := withDrawing(t, 1, 2)
	w.ChooseNext()
	w.Teach(7)
	w.Teach(7) // a double click
	w.wantTaught("1 is 7")
}

func TestALessonWaitsForTheReadingToCatchUp(t *testing.T) {
	w := withDrawing(t, 1)
	w.meanwhile["read"] = func() {
		w.draw(3)
		w.Teach(7)
	}
	w.draw(2)
	w.wantTaught("3 is 7")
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
