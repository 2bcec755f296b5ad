package sketch

import (
	"errors"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink"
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
	sure := ink.Digit{Digit: 1, Sure: true, Probabilities: []float32{1: 1}}
	fair := ink.Digit{Digit: 2, Sure: true, Probabilities: []float32{2: 0.8}}
	unsure := ink.Digit{Digit: 9, Probabilities: []float32{4: 0.3, 7: 0.2, 9: 0.5}}
	for want, digits := range map[string][]ink.Digit{
		"The answer appears as you draw.":               nil,
		"99% sure.":                                     {sure},
		"At least 80% sure.":                            {sure, fair},
		"Not sure. Best guesses: 9, 4 or 7.":            {unsure},
		"Not sure of digit 2. Best guesses: 9, 4 or 7.": {sure, unsure},
	} {
		w := started(t)
		if w.result.reading.Digits = digits; w.Remark() != want {
			t.Errorf("got %q, want %q", w.Remark(), want)
		}
	}
	w := started(t)
	if w.choose("blank"); w.Remark() != "No writing was found in the picture." {
		t.Errorf("a blank picture gets %q", w.Remark())
	}
}

func TestOutlinesFollowAPictureThatIsShrunkAndCentred(t *testing.T) {
	w := started(t)
	w.choose("8") // twice the pad's width, with its digit at (8, 0)
	want := []Outline{{X: 4 - photoMargin, Y: 80 - photoMargin, Width: 10, Height: 10, Sure: true, Chosen: true, Label: "90%"}}
	if got := w.Outlines(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLabelsDoNotRunIntoEachOther(t *testing.T) {
	var labels []string
	for _, outline := range withDrawing(t, 1, 2, 3).Outlines() {
		labels = append(labels, outline.Label)
	}
	if want := []string{"", "", "90%"}; !slices.Equal(labels, want) {
		t.Errorf("got %q, want %q", labels, want)
	}
}
