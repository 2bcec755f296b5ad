package figureview

import (
	"encoding/json"
	"errors"

	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/ui/draw"
)

// This file is what a figure tells its session.

// state is what a figure would not want to lose. Each field is a part, which is sent only when it has changed.
type state struct {
	Attributes figure.Attributes // so that only those that have since changed undo the reader's work
	Library    models.State
	Pad        draw.State       // without its history, which is large and does not change with the pen
	History    []sketch.Content // of the pad
	Body       json.RawMessage
}

func (c *Figure) remember() error {
	library, pad := c.library.State(), c.reader.State()
	parts := map[string]any{"Attributes": c.attributes, "Library": library, "History": pad.History}
	pad.History = nil
	parts["Pad"] = pad
	if c.body != nil {
		parts["Body"] = c.body.State()
	}
	r := protocol.Remembered{Files: library.Owned}
	if trainer, ok := c.body.(Trainer); ok {
		r.Offer, r.Jobs = trainer.Offer(), trainer.Jobs()
	} else if n := c.library.Current(); n.Loaded() {
		r.Offer.Model = new(n.Info)
	}
	return c.teller.Remember(parts, r)
}

func (c *Figure) restore(text []byte) error {
	var s state
	if err := json.Unmarshal(text, &s); err != nil {
		return err
	}
	c.library.Restore(s.Library)
	c.named = c.library.Find(c.kind.WantedModel(s.Attributes))
	c.configure(s.Attributes)
	s.Pad.History = s.History
	c.reader.Restore(s.Pad)
	if c.body == nil {
		return nil
	}
	return c.body.Restore(s.Body)
}

// Rendered implements [page.Root]. It tells the session what is new.
func (c *Figure) Rendered() {
	c.telling.Do(unrendered{}, func() {
		if err := c.remember(); err != nil {
			c.page.Problem = err
		}
		if err := c.failure; err != nil {
			c.teller.Announce("error", protocol.Describe(err))
		} else if c.ready() {
			c.announceResults()
		}
	})
}

// unrendered runs tasks that change nothing on screen.
type unrendered struct{}

func (unrendered) Go(work func()) { go work() }
func (unrendered) Refresh()       {}

func (c *Figure) announceResults() {
	c.teller.Announce("error", nil)
	c.teller.Announce("ready", map[string]string{"show": c.kind.Name})
	if c.kind.Pad.Shown() && c.reader.Ready() {
		c.teller.Announce("read", protocol.NewReading(c.reader.Reading()))
	}
	if changer, ok := c.body.(Changer); ok {
		c.teller.Announce("change", changer.Facts())
	}
}

// reporting is a session whose failures reach the page as events. The session itself
// reports those of training, which goes on without the view.
type reporting struct {
	session protocol.Caller
	teller  *figure.Teller
}

func (r reporting) Call(op string, args any, body []byte, onEvent func(string, protocol.Message)) (protocol.Message, error) {
	reply, err := r.session.Call(op, args, body, onEvent)
	if err != nil && op != string(protocol.Train) && !errors.Is(err, protocol.ErrStopped) {
		r.teller.Announce("error", protocol.Describe(err))
	}
	return reply, err
}
