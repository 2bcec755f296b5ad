package sketch

import (
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/internal/inktest"
)

func TestCorrectionsAndStrokesAreUndoneInTurn(t *testing.T) {
	w := withText(t, "141")
	w.Pick(1)
	w.MakeSign("×")
	w.MakeSign("×") // a double click
	w.settle()
	w.MakeSign("+")
	if w.wantAnswer("1+1"); !strings.HasSuffix(w.Choice(), "Signs are not learned.") {
		t.Errorf("it says %q", w.Choice())
	}
	w.draw(2)
	w.Clear()
	w.wantAnswer("")
	for _, want := range []string{"1+12", "1+1", "1×1", "141", "14"} {
		w.Undo()
		w.wantAnswer(want)
	}
	w.wantTaught()
}

func TestACorrectionStaysWithItsPicture(t *testing.T) {
	w := started(t)
	w.choose("141")
	w.PickAt(ink.Point{20, 90})
	w.MakeSign("+")
	w.wantAnswer("1+1")
	w.choose("242")
	w.wantAnswer("242")
	w = w.handOver()
	w.Start(pad{w})
	w.Undo()
	w.wantAnswer("1+1")
}

func TestACorrectionLapsesUnderLaterInk(t *testing.T) {
	w := withText(t, "14")
	w.Pick(1)
	w.MakeSign("-")
	w.add(inktest.Stroke('9', 1, 0))
	w.wantAnswer("149")
	w.Undo()
	w.wantAnswer("1-")

	minus := ink.Box{Left: 0, Top: 20, Right: 20, Bottom: 21}
	if !addsTo(minus, ink.Stroke{{0, 30}, {20, 30}}) || addsTo(minus, ink.Stroke{{30, 0}, {30, 40}}) {
		t.Error("a second bar must add to a minus, and the next digit must not")
	}
}

func TestACorrectionIsHandedOverOnlyWithItsInk(t *testing.T) {
	for drawn, want := range map[string]string{"141": "1+1", "1412": "1+12", "252": "252"} {
		w := withText(t, "141")
		w.Pick(1)
		w.MakeSign("+")
		w = w.handOver()
		w.drawn = inktest.Write(drawn)
		w.Start(pad{w})
		w.wantAnswer(want)
	}
}

func TestJoining(t *testing.T) {
	w := withText(t, "1234\n5")
	if w.Pick(0); w.CanJoin(Left) || !w.CanJoin(Right) {
		t.Error("the first character has a neighbour only on its right")
	}
	if w.StepLine(1); w.Chosen() != 4 || w.CanJoin(Left) || w.CanJoin(Right) {
		t.Error("a character on its own line has no neighbour")
	}
	w.Pick(2)
	w.Join(Left)
	w.wantAnswer("124\n5")
	w.Join(Right)
	w.MakeSign("=") // before the reading is in
	w.wantAnswer("1=\n5")
	for _, want := range []string{"12\n5", "124\n5", "1234\n5"} {
		w.Undo()
		w.wantAnswer(want)
	}
}

func TestUnreadInkCanBeJoinedOrNamed(t *testing.T) {
	w := withText(t, "5#")
	w.Pick(1)
	if w.Join(Left); w.Reading().Sure() {
		t.Error("it is sure too soon")
	}
	if w.wantAnswer("5"); !w.Reading().Sure() || w.CanBeSign() {
		t.Error("it must be one sure digit, which cannot be a sign")
	}
	w.Undo()
	w.settle()
	w.Pick(1)
	w.MakeSign("=")
	w.wantAnswer("5=")
}

func TestAPickLastsUntilTheInkChanges(t *testing.T) {
	w := withText(t, "1+23")
	w.Pick(1)
	w.Read()
	if w.settle(); !w.Picked() || w.Chosen() != 1 || inktest.Shown(w.NearestFrame()) != "1" {
		t.Errorf("mark %d is chosen", w.Chosen())
	}
	w.draw(4)
	if w.settle(); w.Picked() || w.Chosen() != 4 {
		t.Errorf("mark %d is chosen", w.Chosen())
	}
}

func TestOtherClassesHaveNoSigns(t *testing.T) {
	w := withText(t, "141")
	w.Pick(1)
	w.MakeSign("+")
	w.classes, _ = class.New(strings.Split("abcdefghij", "")...)
	w.Read()
	if w.wantAnswer("141"); w.CanBeSign() || !w.CanJoin(Left) {
		t.Error("its characters must be joined, and not made signs")
	}
	w.classes = class.Digits
	w.Read()
	w.wantAnswer("1+1")
}
