package sketch

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/internal/inktest"
)

// onPad describes what the user sees on the pad.
func (w *world) onPad() string {
	w.settle()
	return fmt.Sprintf("%v %v %x %s %v", w.drawn, w.Photo(), w.Image(), w.Answer(), w.Err())
}

func TestUndoTakesBackEveryKindOfChange(t *testing.T) {
	for seed := range uint64(300) {
		random, w := rand.New(rand.NewPCG(seed, 0)), started(t)
		changes := []func(){
			func() { w.draw(float64(random.IntN(10))) },
			func() { w.choose(strconv.Itoa(random.IntN(1e6))) },
			func() { w.ShowImage(&ink.Frame{byte(random.IntN(10))}) },
			w.WriteSample,
			w.Clear,
			func() {
				w.Pick(random.IntN(3))
				w.MakeSign("+")
			},
			func() {
				w.Pick(random.IntN(3))
				w.Join(Right)
			},
		}
		var before []string
		undo := func() {
			w.Undo()
			if got, want := w.onPad(), before[len(before)-1]; got != want {
				t.Fatalf("seed %d: Undo gave %.80s, want %.80s", seed, got, want)
			}
			before = before[:len(before)-1]
		}
		for range maxHistory {
			if len(before) > 0 && random.IntN(3) == 0 {
				undo()
				continue
			}
			shown, edits := w.onPad(), w.edits
			if changes[random.IntN(len(changes))](); w.edits != edits {
				before = append(before, shown)
			}
		}
		for len(before) > 0 {
			undo()
		}
		if w.CanUndo() {
			t.Fatalf("seed %d: there is more to undo than was done", seed)
		}
	}
}

func TestTheHistoryAndItsPicturesAreBounded(t *testing.T) {
	w := started(t)
	for i := range 3 * maxHistory {
		w.choose(strconv.Itoa(i))
	}
	if len(w.files) > maxHistory+2 {
		t.Errorf("%d pictures are kept", len(w.files))
	}
	for i := range maxHistory {
		w.Undo()
		w.wantAnswer(strconv.Itoa(3*maxHistory - 2 - i))
	}
	w.Undo()
	if w.wantAnswer(""); w.CanUndo() {
		t.Error("Undo has no end")
	}
}

// handOver returns a sketch that has not started, with w's state as it would cross to another program.
func (w *world) handOver() *world {
	next, state := newWorld(w.t), State{}
	text, _ := json.Marshal(w.State())
	if err := json.Unmarshal(text, &state); err != nil {
		w.t.Fatal(err)
	}
	next.files = w.files
	next.Restore(state)
	return next
}

func TestAnotherProgramCarriesOn(t *testing.T) {
	w := started(t)
	w.draw(1, 2)
	w.choose("46")
	w.draw(3)
	w = w.handOver().handOver()
	w.Start(pad{w})
	for _, want := range []string{"3", "46", "12", "1", ""} {
		w.wantAnswer(want)
		w.Undo()
	}
}

func TestAStrokeMadeDuringTheHandoverIsKept(t *testing.T) {
	w := started(t)
	w.choose("46")
	w = w.handOver()
	w.drawn = inktest.Write("7")
	w.Start(pad{w})
	w.wantAnswer("7")
	w.Undo()
	w.wantAnswer("46")
}
