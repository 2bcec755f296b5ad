package toy

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
)

// raced returns a race that has run one epoch on blank images, with its knobs as they are at first.
func raced() *Race {
	const images = raceImages + 10
	r := &Race{Images: dataset.Set{Pixels: make([]byte, images*digit.Side*digit.Side), Labels: make([]uint16, images)}}
	r.Play(r.Knobs(), 0)
	r.Play(r.Knobs(), 1)
	return r
}

func TestARaceShowsResultsOnlyBesideTheirOwnSettings(t *testing.T) {
	r := raced()
	for _, name := range []string{"rate", "batch"} {
		k := r.Knobs()
		k.turn(name, 3)
		if got, want := r.Scene(k), new(Race).Scene(k); !reflect.DeepEqual(got, want) {
			t.Errorf("with another %s it shows %v and %v", name, got.Table, got.Facts)
		}
	}
	if s := r.Scene(r.Knobs()); len(s.Facts) != 3 || s.Table[2][1] != "20" || s.Table[2][2] != "50" {
		t.Errorf("with its own settings it shows %v and %v", s.Table, s.Facts)
	}
}

func TestARaceIsRemembered(t *testing.T) {
	r, restored := raced(), new(Race)
	must(0, json.Unmarshal(must(json.Marshal(r)), restored))
	if got, want := restored.Scene(r.Knobs()), r.Scene(r.Knobs()); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got.Table, want.Table)
	}
}
