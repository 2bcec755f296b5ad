// Package fool is the panel in which the user chooses a wrong answer, and sees the smallest change that gets it.
package fool

import (
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/fooling"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/ui/canvas"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Panel shows the change beside random noise.
type Panel struct {
	deps    panel.Deps
	subject *panel.Subject // whose drawing is changed
	choice  choice
	canvas  *canvas.Canvas
	sent    *ink.Frame // the result that it has put on the pad, if any

	searches tasks.Latest
	asked    *question
	wanted   *fooling.Attempt // for the subject and the choice
	shown    *fooling.Attempt // which during a run may be for earlier weights
	pending  bool             // the search for what is shown has not ended
	progress float64          // of that search

	comparison fooling.Comparison // with the chosen share of the change
	growth     float64            // of the change in the picture, from 0 to 1
}

type choice struct {
	Target  int         `json:"target"`  // the wrong answer, or runnerUp
	Percent int         `json:"percent"` // of the change
	Classes class.Names `json:"classes"` // in which the target is an index
}

const (
	runnerUp      = -1 // the class that the network finds second likeliest
	mostPercent   = 200
	secondsToGrow = 1.2
)

// New returns the panel.
func New(deps panel.Deps) *Panel {
	c := &Panel{deps: deps, choice: choice{Target: runnerUp, Percent: 100}}
	c.canvas = &canvas.Canvas{Hook: "fooling", Class: "fooling", Label: c.label, Draw: c.draw}
	return c
}

// State implements [panel.Panel].
func (c *Panel) State() any { return &c.choice }

// Show implements [panel.Panel]. While the pad has a result that the panel sent, the panel keeps the first drawing.
func (c *Panel) Show(s *panel.Subject) {
	if c.sent == nil || s.Frame != *c.sent || s.Weights.ID != c.subject.Weights.ID {
		c.subject, c.sent = s, nil
	}
	if c.choice.Classes != s.Classes() || c.choice.Target >= s.Classes().Len() {
		c.choice.Target, c.choice.Classes = runnerUp, s.Classes()
	}
	c.choice.Percent = min(max(c.choice.Percent, 0), mostPercent)
	c.aim()
}

// target returns the chosen wrong answer, unless that is what the network says already.
func (c *Panel) target() int {
	answer := c.subject.Answer()
	if c.choice.Target >= 0 && c.choice.Target != answer {
		return c.choice.Target
	}
	labels := sketch.Likeliest(c.subject.Classes().Probabilities(c.subject.Trace.Outputs))
	return labels[slices.IndexFunc(labels, func(label int) bool { return label != answer })]
}

func (c *Panel) setTarget(label int) {
	c.choice.Target = label
	c.aim()
}

func (c *Panel) selectTarget(text string) {
	if label, err := strconv.Atoi(text); err == nil && label < c.subject.Classes().Len() {
		c.setTarget(label)
	}
}

func (c *Panel) setPercent(text string) {
	if percent, err := strconv.Atoi(text); err == nil {
		c.choice.Percent, c.growth = percent, 1
		c.compare()
	}
}

func (c *Panel) share() float64 { return float64(c.choice.Percent) / 100 }

func (c *Panel) compare() {
	c.comparison = c.shown.Compare(c.share())
	c.canvas.Invalidate()
}

func (c *Panel) hasResult() bool { return c.shown.Fooling != nil }

// canSend reports whether the pad would read the result with the weights that it was made for.
func (c *Panel) canSend() bool {
	return c.hasResult() && c.shown.Network == c.subject.Network && !c.subject.Model.Training
}

func (c *Panel) send() {
	if c.canSend() {
		c.sent = c.comparison.Changed.Frame
		c.deps.Pad.ShowImage(c.sent)
	}
}

func (c *Panel) draw(frame scene.Frame) *scene.Scene {
	picture := fooling.Picture{Comparison: c.comparison, Names: c.subject.Classes().List()}
	if c.pending {
		picture.Progress = c.progress
	}
	if c.growth += frame.Elapsed / secondsToGrow; frame.Still {
		c.growth = 1
	}
	growing := c.hasResult() && c.growth < 1
	if growing {
		picture.Comparison = c.shown.Compare(c.growth * c.share())
	}
	s := picture.Scene(frame)
	s.Moving = growing
	return s
}
