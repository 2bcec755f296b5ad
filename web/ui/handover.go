package ui

import (
	"encoding/json"
	"time"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/draw"
	"github.com/inkling-nn/inkling/web/words"
)

// The first program has only Draw, so that it is small. When another view or the Embed card is
// wanted, or a model is dropped, it hands the document over to the lab, which has them all. The hub stays.

// handover is what the lab needs to carry on.
type handover struct {
	Library   models.State
	Pad       draw.State
	Embedding bool
	Language  string // that the address is to name
}

// awaitModel blocks until a model is dropped on the page, and then hands over.
func (c *App) awaitModel() {
	_, err := protocol.AwaitModel.Call(c.hub, nil)
	c.dropped = err == nil
	c.handOverIfNeeded()
}

func (c *App) handOverIfNeeded() {
	if c.makeLab != nil || c.leaving || c.tab == tabs[0] && !c.embedding && !c.dropped {
		return
	}
	c.leaving, c.page.Problem = true, nil
	c.page.Go(func() {
		if _, c.page.Problem = protocol.LoadLab.Call(c.hub, nil); c.page.Problem != nil {
			c.leaving = false
			return
		}
		for c.library.Teaching() || c.library.Saving() {
			time.Sleep(20 * time.Millisecond)
		}
		state, _ := json.Marshal(handover{c.library.State(), c.reader.State(), c.embedding, c.address.language}) // all of it came from JSON
		c.library.Retire()
		c.page.Retire()
		c.listeners.Close()
		_, _ = protocol.StartLab.Call(c.hub, protocol.AppStart{Language: words.Language(), State: state}) // the scripts report a failure
	})
}

// takeOver carries on from the program that has handed over, if one has.
func (c *App) takeOver(state json.RawMessage) error {
	if state == nil {
		return nil
	}
	var h handover
	if err := json.Unmarshal(state, &h); err != nil {
		return err
	}
	c.library.Restore(h.Library)
	c.reader.Restore(h.Pad)
	c.embedding, c.address.language = h.Embedding, h.Language
	return nil
}
