package figureview

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/draw"
)

// This file is what a figure tells its session.

// state is what a figure would not want to lose.
type state struct {
	Attributes figure.Attributes // so that only those that have since changed undo the reader's work
	Library    models.State
	Pad        draw.State
	Body       json.RawMessage `json:",omitempty"`
}

func (c *Figure) remembered() (r protocol.Remembered, err error) {
	s := state{Attributes: c.attributes, Library: c.library.State(), Pad: c.reader.State()}
	if c.body != nil {
		if s.Body, err = json.Marshal(c.body.State()); err != nil {
			return r, err
		}
	}
	if offerer, ok := c.body.(Offerer); ok {
		r.Offer = offerer.Offer()
	} else if n := c.library.Current(); n.Loaded() {
		r.Offer.Model = new(n.Info)
	}
	r.State, err = json.Marshal(s)
	return r, err
}

func (c *Figure) restore(text []byte) error {
	var s state
	if err := json.Unmarshal(text, &s); err != nil {
		return err
	}
	c.library.Restore(s.Library)
	c.named = c.library.Find(c.kind.WantedModel(s.Attributes))
	c.configure(s.Attributes)
	c.reader.Restore(s.Pad)
	if c.body == nil {
		return nil
	}
	return c.body.Restore(s.Body)
}

// Rendered implements [page.Root]. It tells the session what is new.
func (c *Figure) Rendered() {
	c.telling.Do(unrendered{}, func() {
		c.remember()
		if err := c.failure; err != nil {
			announce(c.hub, "error", protocol.Describe(err))
		} else if c.ready() {
			c.announceResults()
		}
	})
}

// unrendered runs tasks that change nothing on screen.
type unrendered struct{}

func (unrendered) Go(work func()) { go work() }
func (unrendered) Refresh()       {}

func (c *Figure) remember() {
	r, err := c.remembered()
	if err != nil {
		c.page.Problem = err
	} else if !bytes.Equal(r.State, c.told) {
		c.told = r.State
		_, _ = protocol.Remember.Call(c.hub, r) // it fails only if the figure has gone
	}
}

func (c *Figure) announceResults() {
	announce(c.hub, "error", nil)
	announce(c.hub, "ready", map[string]string{"show": c.kind.Name})
	if c.kind.Pad.Shown() && c.reader.Ready() {
		announce(c.hub, "read", protocol.NewReading(c.reader.Reading()))
	}
	if changer, ok := c.body.(Changer); ok {
		announce(c.hub, "change", changer.Facts())
	}
}

func announce(session protocol.Caller, name string, detail any) {
	_, _ = protocol.Announce.Call(session, protocol.Announcement{Name: name, Detail: detail}) // it fails only if the figure has gone
}

// reporting is a session whose failures reach the page as events. The session itself
// reports those of training, which goes on without the view.
type reporting struct{ session protocol.Caller }

func (r reporting) Call(op string, args any, body []byte, onEvent func(string, protocol.Message)) (protocol.Message, error) {
	reply, err := r.session.Call(op, args, body, onEvent)
	if err != nil && op != string(protocol.Train) && !errors.Is(err, protocol.ErrStopped) {
		announce(r.session, "error", protocol.Describe(err))
	}
	return reply, err
}
