package train

import (
	"cmp"
	"encoding/json"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/ui/diagnostics"
)

// Figure is the Train view as a figure's body.
type Figure struct {
	*View
	start func() *models.Network
}

// NewFigure returns a train figure. start gives the network that its model attribute names, or nil.
func NewFigure(deps Deps, start func() *models.Network) *Figure {
	deps.Board.Watched = true
	return &Figure{New(deps), start}
}

// Compute is called by Vugu before each render.
func (c *Figure) Compute() { c.Update() }

// Controls names what an author may list.
func (c *Figure) Controls() []string {
	return append(preset.Names(), "sweep", "seeds", "steps", "baselines", "csv", "scale", "diagnostics")
}

// Configure takes the author's settings.
func (c *Figure) Configure(now, before figure.Attributes) error {
	c.attributes, c.diagnostics.Offered = now, now.Allows("diagnostics")
	open := now.Word("open", "")
	if open != before.Word("open", "") {
		c.diagnostics.Open = open == "diagnostics"
	}
	err := c.Board.Settings.Author(now, before, c.start())
	return cmp.Or(err, figure.OneOf("open", cmp.Or(open, "diagnostics"), "diagnostics"))
}

type state struct {
	Board       runs.State
	Unfolded    bool
	Diagnostics diagnostics.State
}

// State returns the settings and the runs.
func (c *Figure) State() any { return state{c.Board.State(), c.unfolded, c.diagnostics.State} }

// Restore carries on from an earlier view.
func (c *Figure) Restore(text []byte) error {
	var s state
	if err := json.Unmarshal(text, &s); err != nil {
		return err
	}
	c.Board.Restore(s.Board)
	c.unfolded, c.diagnostics.State = s.Unfolded, s.Diagnostics
	return nil
}

// Start gets ready for a run.
func (c *Figure) Start() { c.Board.Prepare() }

// Ready is always true.
func (c *Figure) Ready() bool { return true }
