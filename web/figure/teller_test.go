package figure

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/web/protocol"
)

// session lists the arguments of its requests, as JSON.
type session []string

func (s *session) Call(_ string, args any, _ []byte, _ func(string, protocol.Message)) (protocol.Message, error) {
	if r, ok := args.(protocol.Remembered); ok {
		args = r.Parts
	}
	text, err := json.Marshal(args)
	*s = append(*s, string(text))
	return protocol.Message{JSON: []byte("null")}, err
}

func TestOnlyThePartsThatHaveChangedAreSent(t *testing.T) {
	var got session
	teller := NewTeller(&got)
	for _, knob := range []any{1, 1, 2, make(chan int), 2, nil} {
		_, isBad := knob.(chan int)
		if err := teller.Remember(map[string]any{"knob": knob, "pad": "ink"}, protocol.Remembered{}); (err != nil) != isBad {
			t.Errorf("remembering %v gave the error %v", knob, err)
		}
	}
	if want := (session{`{"knob":1,"pad":"ink"}`, `{"knob":2}`, `{"knob":null}`}); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnAnnouncementIsSentOnlyWhenItIsNews(t *testing.T) {
	var got session
	teller := NewTeller(&got)
	for _, detail := range []any{"a", "a", nil, nil, "a"} {
		teller.Announce("error", detail)
		teller.Announce("ready", true)
	}
	failed := `{"name":"error","detail":"a"}`
	want := session{failed, `{"name":"ready","detail":true}`, `{"name":"error","detail":null}`, failed}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
