package main

import (
	"encoding/json"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/protocol"
)

func TestAPlainLineShowsLinesAndDoubt(t *testing.T) {
	for want, reading := range map[string]ink.Reading{
		"a\t":             {},
		"a\t1 2 | 3":      {Text: "1 2\n3", Digits: []ink.Digit{{Sure: true}}},
		"a\t7\tnot sure":  {Text: "7", Digits: []ink.Digit{{}}},
		"a\t-5\tnot sure": {Text: "-5", Digits: []ink.Digit{{Sure: true}}, Signs: []ink.Sign{{}}},
		"a\t\tnot sure":   {Unread: [][4]float64{{}}},
	} {
		if got := plainLine("a", reading); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestJSONHasEveryField(t *testing.T) {
	got, err := json.Marshal(protocol.NewReading(ink.Reading{Unread: [][4]float64{{1, 2, 3, 4}}}))
	if want := `{"text":"","digits":[],"signs":[],"unread":[[1,2,3,4]],"sure":false}`; string(got) != want || err != nil {
		t.Errorf("got %s and %v, want %s", got, err, want)
	}
}
