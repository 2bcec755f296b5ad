package symbols

import (
	"encoding/json"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/symbols"
	"github.com/inkling-nn/inkling/web/ui/draw"
)

// Figure is the Symbols view as a figure's body.
type Figure struct{ *View }

// NewFigure returns a symbols figure, which stores nothing.
func NewFigure(trainer *symbols.Trainer, reader *draw.Reader) *Figure {
	c := &Figure{newView(trainer, reader)}
	c.Open("")
	return c
}

// Compute is called by Vugu before each render.
func (c *Figure) Compute() { c.Update() }

// Controls names what an author may list.
func (c *Figure) Controls() []string { return []string{"classes", "files"} }

// Configure takes the author's names.
func (c *Figure) Configure(now, before figure.Attributes) error {
	c.attributes = now
	return preset.Blame("classes", c.desk.Set.Author(now["classes"], before["classes"]))
}

// State returns the set and its network's run.
func (c *Figure) State() any { return c.desk.State() }

// Restore carries on from an earlier view.
func (c *Figure) Restore(text []byte) error {
	var s symbols.State
	if err := json.Unmarshal(text, &s); err != nil {
		return err
	}
	c.desk.Restore(s)
	return nil
}

// Start has nothing to fetch.
func (c *Figure) Start() {}

// Ready is always true.
func (c *Figure) Ready() bool { return true }

// Offer gives linked figures the network that was trained last.
func (c *Figure) Offer() protocol.Offer { return c.desk.Offer() }

// Jobs names the legs that are going.
func (c *Figure) Jobs() []string { return c.desk.Jobs() }

// Facts returns the detail of the inkling-change event.
func (c *Figure) Facts() map[string]any {
	network := "current"
	if c.desk.Network() == nil {
		network = "none"
	} else if c.desk.Outdated() {
		network = "outdated"
	}
	return map[string]any{"classes": len(c.desk.Set.Classes()), "drawings": c.desk.Set.Len(), "network": network}
}
