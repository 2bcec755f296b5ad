package sketch

import (
	"errors"
	"fmt"
	"slices"
	"testing"
)

func TestAPictureHasNoAnswerUntilItIsRead(t *testing.T) {
	for _, before := range [][]float64{nil, {8}} {
		w := started(t)
		w.draw(before...)
		w.settle()
		w.meanwhile["readPhoto"] = func() {
			if w.Answer() != "" || w.Remark() != "Reading the picture…" || w.Outlines() != nil || w.CanTeach() {
				t.Errorf("it says %q and %q", w.Answer(), w.Remark())
			}
		}
		w.choose("46")
		w.wantAnswer("46")
	}
}

func TestAReadingOfWhatWasReplacedIsDropped(t *testing.T) {
	for _, failure := range []error{nil, errOffline} {
		w := started(t)
		var heard []string
		w.OnRead(func() { heard = append(heard, w.Reading().Text) })
		w.meanwhile["read"], w.failures["read"] = func() { w.choose("46") }, failure
		w.draw(8)
		if w.wantAnswer("46"); !slices.Equal(heard, []string{"46"}) || w.Err() != nil {
			t.Errorf("heard %q, with the error %v", heard, w.Err())
		}
	}
}

func TestTheAnswerFollowsThePen(t *testing.T) {
	w := started(t)
	var heard []string
	w.OnRead(func() { heard = append(heard, w.Reading().Text) })
	w.meanwhile["read"] = func() { w.draw(2, 3) }
	w.draw(1)
	if w.settle(); !slices.Equal(heard, []string{"1", "123"}) {
		t.Errorf("heard %q", heard)
	}
}

func TestAPictureThatOpensLateDoesNotCoverNewerInk(t *testing.T) {
	w := started(t)
	w.choose("46")
	w.Clear()
	w.meanwhile["openPhoto"] = func() { w.draw(7) }
	w.Undo()
	if w.wantAnswer("7"); w.Photo() != nil || w.Covered() {
		t.Error("the picture is shown")
	}
}

func TestABadFilesErrorStaysUntilTheUserMovesOn(t *testing.T) {
	w := started(t)
	w.meanwhile["read"] = func() { w.choose("damaged") }
	w.draw(8)
	w.wantAnswer("8")
	w.PenMoved() // the end of the same stroke, delivered late
	w.Read()
	if w.wantAnswer("8"); w.Err() == nil {
		t.Fatal("a later reading has wiped the error")
	}
	if w.draw(1); w.Err() != nil {
		t.Error("the error outlives the next stroke")
	}
}

func TestAFailedReadingCanBeRetried(t *testing.T) {
	for _, op := range []string{"load", "readPhoto"} {
		w := started(t)
		w.draw(8)
		w.settle()
		w.failures[op] = errOffline
		w.choose("46")
		if w.wantAnswer(""); !errors.Is(w.Err(), errOffline) || w.Remark() != "" {
			t.Errorf("%s: the error is %v, and the remark %q", op, w.Err(), w.Remark())
		}
		w.Read()
		if w.wantAnswer("46"); w.Err() != nil {
			t.Errorf("%s: the error stays", op)
		}
	}
}

func TestItIsReadyOnlyOnceANetworkHasAnswered(t *testing.T) {
	w := newWorld(t)
	w.failures["load"] = errOffline
	w.Start(pad{w})
	if w.settle(); w.Ready() {
		t.Error("it is ready without a network")
	}
	w.Read()
	if w.settle(); !w.Ready() {
		t.Error("it is not ready")
	}
}

func TestRemarks(t *testing.T) {
	const otherwise = ", but the ink could be read another way."
	for text, want := range map[string]string{
		"":     "The answer appears as you draw.",
		"1":    "90% sure.",
		"12":   "At least 90% sure.",
		"1+2":  "At least 90% sure of each digit.",
		"?":    "Not sure. It looks like a 7" + otherwise,
		"1?":   "Not sure of digit 2. It looks like a 7" + otherwise,
		"1 ~2": "Not sure of character 2. It looks like a minus sign" + otherwise,
		"?\n~": "Not sure of the 2 underlined characters.",
		"1#":   "Not sure. Some ink was not read, and is outlined in red.",
		"#":    "Not sure. Some ink was not read, and is outlined in red.",
	} {
		if got := withText(t, text).Remark(); got != want {
			t.Errorf("%q gets %q, want %q", text, got, want)
		}
	}
	w := withText(t, "1?")
	w.Reading().Digits[1].Probabilities = []float32{4: 0.3, 7: 0.5, 9: 0.2}
	if want := "Not sure of digit 2. Best guesses: 7, 4 or 9."; w.Remark() != want {
		t.Errorf("got %q, want %q", w.Remark(), want)
	}
	if w.choose("blank"); w.Remark() != "No writing was found in the picture." {
		t.Errorf("a blank picture gets %q", w.Remark())
	}
}

func TestMarksSpellTheAnswer(t *testing.T) {
	w, text := withText(t, "1×2  3\n#4÷5"), ""
	for _, m := range w.Marks() {
		text += m.Before + m.Label
	}
	if text != "1×2 3\n4÷5" || w.Marks()[7].Kind != Unread {
		t.Errorf("the marks are %+v", w.Marks())
	}
}

func TestSumsSayWhetherTheirLineIsSure(t *testing.T) {
	for text, want := range map[string]string{
		"1+2":           "[]",
		"1+2=":          "[{{3 true} <nil> 0 true}]",
		"1+2=#":         "[{{3 true} <nil> 0 false}]",
		"1+?=\n5\n1/3=": "[{{8 true} <nil> 1 false} {{0.333333 false} <nil> 3 true}]",
		"1÷0=":          "[{{ false} nothing can be divided by zero 0 true}]",
	} {
		if got := fmt.Sprint(withText(t, text).Sums()); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestOutlinesFollowAPictureThatIsShrunkAndCentred(t *testing.T) {
	w := started(t)
	w.choose(" 8") // twice the pad's width, with its digit at (30, 0)
	want := []Outline{{X: 15 - photoMargin, Y: 80 - photoMargin, Width: 16, Height: 26, Sure: true, Chosen: true, Label: "90%"}}
	if got := w.Outlines(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWhatIsOutlinedAndLabelled(t *testing.T) {
	for text, want := range map[string][]string{
		"123":       {"", "", "90%"}, // the labels would run into each other
		"1 ? 3":     {"", "?", ""},   // and none is sure of a reading that is not
		"1+2":       nil,
		"1+?\n#":    {"", ""},
		"123456789": nil,
	} {
		var labels []string
		for _, outline := range withText(t, text).Outlines() {
			labels = append(labels, outline.Label)
		}
		if !slices.Equal(labels, want) {
			t.Errorf("%q gets %q, want %q", text, labels, want)
		}
	}
}
