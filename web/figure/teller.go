package figure

import (
	"encoding/json"

	"github.com/inkling-nn/inkling/web/protocol"
)

// Teller tells a figure's session what is new. A view gives it everything after each
// render, and it leaves out what the session already has. Its methods block.
type Teller struct {
	session          protocol.Caller
	parts, announced map[string]string // the JSON last sent, by name
}

// NewTeller returns the teller of a new view.
func NewTeller(session protocol.Caller) *Teller {
	return &Teller{session, map[string]string{}, map[string]string{}}
}

// Remember sends r with the parts of the state that have changed, if any has.
// The rest of r must follow from those parts.
func (t *Teller) Remember(parts map[string]any, r protocol.Remembered) error {
	r.Parts = map[string]json.RawMessage{}
	for name, part := range parts {
		text, err := json.Marshal(part)
		if err != nil {
			return err
		}
		if string(text) != t.parts[name] {
			r.Parts[name] = text
		}
	}
	for name, text := range r.Parts {
		t.parts[name] = string(text)
	}
	if len(r.Parts) > 0 {
		_, _ = protocol.Remember.Call(t.session, r) // it fails only if the figure has gone
	}
	return nil
}

// Announce fires one of the figure's events, unless its detail is the same as last time.
func (t *Teller) Announce(name string, detail any) {
	text, err := json.Marshal(detail)
	if err == nil && string(text) == t.announced[name] {
		return
	}
	t.announced[name] = string(text)
	_, _ = protocol.Announce.Call(t.session, protocol.Announcement{Name: name, Detail: detail}) // likewise
}
