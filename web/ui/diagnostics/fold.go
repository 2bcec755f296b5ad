// Package diagnostics shows the layers of the chosen run, in a fold of the Train view.
package diagnostics

import (
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/diagnostics"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/survey"
	"github.com/inkling-nn/inkling/web/ui/canvas"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Fold is a button that shows each layer's gradient, weights and activations.
type Fold struct {
	State
	Offered bool // the reader may open and close it

	board    *runs.Board
	profiler *diagnostics.Profiler
	table    *canvas.Canvas

	run       *runs.Run // nil unless there is one and the fold is open
	gradients *chart.Chart
	painted   *survey.Profile
	language  string  // in which that was painted
	height    float64 // of the table, which it keeps while it waits for another run's profile
}

// State is what a figure remembers of the fold.
type State struct {
	Open   bool
	Closed bool // the reader has closed it, so a warning does not open it again
}

// New returns a closed fold for a board's chosen run.
func New(board *runs.Board, profiler *diagnostics.Profiler) *Fold {
	c := &Fold{Offered: true, board: board, profiler: profiler}
	c.table = &canvas.Canvas{Hook: "layer-health", Label: c.describe, Draw: c.draw}
	return c
}

// Compute is called by Vugu before each render.
func (c *Fold) Compute() {
	c.run = c.board.Chosen()
	if c.run != nil && c.Offered && !c.Closed && c.run.Warning() != "" {
		c.Open = true
	}
	if !c.Open || c.run == nil {
		c.run = nil
		return
	}
	c.gradients = diagnostics.Gradients(c.run.Record().History, c.run.Length())
	if c.profiler.Follow(c.run); c.painted != c.profiler.Profile || c.language != words.Language() {
		c.painted, c.language = c.profiler.Profile, words.Language()
		c.table.Invalidate()
	}
}

func (c *Fold) toggle() { c.State = State{Open: !c.Open, Closed: c.Open} }

func (c *Fold) shown() bool { return c.Open || c.Offered && c.board.Chosen() != nil }

func (c *Fold) title() string {
	if r := c.board.Chosen(); r != nil {
		return tr("Look inside the layers of run %d", r.Record().Number)
	}
	return tr("Look inside the layers")
}

func (c *Fold) ratio() float64 { return diagnostics.Ratio(c.run.Record().History) }

// awaitsGradients reports whether the run is measuring its gradients.
func (c *Fold) awaitsGradients() bool {
	return c.run.Going() && !runs.Form(c.run.Record().Options).Recipe().AtEndOnly
}

func (c *Fold) showsChart() bool { return len(c.gradients.Series) > 0 || c.awaitsGradients() }

func (c *Fold) comparison() string {
	switch {
	case len(c.gradients.Series) > 0:
		return c.gradients.Summary
	case c.awaitsGradients():
		return tr("The gradients come at the end of each epoch.")
	}
	return tr("This run has no record of its gradients. A run has one for each whole epoch, unless it is tested only at the end.")
}

func (c *Fold) caption() string {
	switch p := c.profiler.Profile; {
	case p == nil && !c.run.Going() && !c.run.Network.HasWeights():
		return tr("This run has no weights to measure.")
	case p == nil && c.profiler.Err != nil:
		return ""
	case p == nil:
		return tr("Measuring…")
	case p.Images == 0:
		return tr("Open the images that it learned from to see its activations.")
	default:
		return tr("Measured on %s that it trains on. A dead neuron is off for all of them, "+
			"and a saturated one is on the flat of its curve for nearly all. Either passes back next to no gradient.",
			words.Images(p.Images))
	}
}

func (c *Fold) describe() string {
	if c.painted == nil {
		return c.title()
	}
	return diagnostics.Describe(c.painted)
}

func (c *Fold) draw(frame scene.Frame) *scene.Scene {
	if c.painted == nil {
		return &scene.Scene{Height: c.height}
	}
	picture := diagnostics.Layers(c.painted, frame)
	c.height = picture.Height
	return picture
}
