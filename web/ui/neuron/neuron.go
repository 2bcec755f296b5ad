// Package neuron shows one neuron's arithmetic, and what the network would be without it.
// The diagram and the Weights panel both have it under their picture.
package neuron

import (
	"strconv"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/diagram"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/ui/canvas"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Neuron shows a neuron of any layer, or a pixel.
type Neuron struct {
	Choice Choice
	OnMove func()                     // is called when it comes to show another neuron; may be nil
	Remark func(inspect.Place) string // follows the arithmetic; may be nil

	deps     panel.Deps
	subject  *panel.Subject
	fallback inspect.Place
	pointed  *inspect.Place // shown in place of the choice, while the pointer is on it

	neuron   *inspect.Neuron // nil until it is needed
	working  *canvas.Canvas
	ablation *ablation // nil while every neuron is on
}

// Choice is what the user has chosen, for JSON.
type Choice struct {
	Place    inspect.Place `json:"place"`
	ChosenIn string        `json:"chosenIn"` // the network in which the user chose it: see [Neuron.where]

	Off   inspect.Place `json:"off"`
	OffIn string        `json:"offIn"` // the id of the weights in which that is switched off, or empty
}

// New returns a component that is rendered only after [Neuron.Show].
func New(deps panel.Deps) *Neuron {
	c := &Neuron{deps: deps}
	c.working = &canvas.Canvas{Class: "working", Label: c.workingLabel, Draw: c.drawWorking}
	return c
}

// Show shows the chosen neuron, or fallback until the user has chosen one in this network.
func (c *Neuron) Show(s *panel.Subject, fallback inspect.Place) {
	c.subject, c.fallback = s, fallback
	if c.Choice.ChosenIn != c.where() || !c.exists(c.Choice.Place) {
		c.Choice.ChosenIn = ""
	}
	if c.pointed != nil && !c.exists(*c.pointed) {
		c.pointed = nil
	}
	if c.Choice.OffIn != s.Weights.ID || !c.canSwitchOff(c.Choice.Off) {
		c.SwitchOn()
	} else if c.ablation == nil { // the choice has been restored
		c.SwitchOff(c.Choice.Off)
	}
	c.neuron = nil
	c.working.Invalidate()
}

// where identifies a network in a way that lasts through its training.
func (c *Neuron) where() string {
	return c.subject.Model.Key + " " + c.subject.Network.Architecture().Layers.String()
}

// stageOf returns a place's layer. That of a pixel has only a shape.
func (c *Neuron) stageOf(at inspect.Place) nn.Stage {
	if at.Layer == diagram.Input {
		return nn.Stage{Out: c.subject.Stage(0).In}
	}
	return c.subject.Stage(at.Layer)
}

func (c *Neuron) exists(at inspect.Place) bool {
	if at.Layer < diagram.Input || at.Layer > c.subject.LastLayer() || min(at.Unit, at.X, at.Y) < 0 {
		return false
	}
	stage := c.stageOf(at)
	drawn := at.Layer == diagram.Input || diagram.Draws(stage)
	return drawn && at.Unit < stage.Out.Channels && at.X < stage.Out.Width && at.Y < stage.Out.Height
}

// Place returns the neuron that is shown, and whether the user has picked it.
func (c *Neuron) Place() (at inspect.Place, picked bool) {
	switch {
	case c.pointed != nil:
		return *c.pointed, true
	case c.Choice.ChosenIn != "":
		return c.Choice.Place, true
	}
	return c.fallback, false
}

// Choose shows a neuron until another is chosen.
func (c *Neuron) Choose(at inspect.Place) {
	c.move(func() { c.Choice.Place, c.Choice.ChosenIn, c.pointed = at, c.where(), nil })
}

// Forget goes back to the fallback.
func (c *Neuron) Forget() { c.move(func() { c.Choice.ChosenIn, c.pointed = "", nil }) }

// Point shows a neuron in passing. Nil goes back to the one that was chosen.
func (c *Neuron) Point(at *inspect.Place) { c.move(func() { c.pointed = at }) }

func (c *Neuron) move(change func()) {
	before, wasPicked := c.Place()
	change()
	if at, picked := c.Place(); at == before && picked == wasPicked {
		return
	}
	c.neuron = nil
	c.working.Invalidate()
	c.deps.Loop.Refresh()
	if c.OnMove != nil {
		c.OnMove()
	}
}

// Step moves to a neighbouring unit, for those who do not point.
func (c *Neuron) Step(by int) {
	at, units := c.place(), c.stage().Out.Channels
	at.Unit = (at.Unit + by + units) % units
	c.Choose(at)
}

func (c *Neuron) setColumn(text string) {
	at := c.place()
	at.X, _ = strconv.Atoi(text) // it comes from a slider
	c.Choose(at)
}

func (c *Neuron) setRow(text string) {
	at := c.place()
	at.Y, _ = strconv.Atoi(text)
	c.Choose(at)
}

func (c *Neuron) canSwitchOff(at inspect.Place) bool {
	return c.exists(at) && panel.HasWeights(c.stageOf(at)) && at.Layer != c.subject.LastLayer()
}

// SwitchOff compares the network with a copy that lacks a hidden neuron or a filter.
func (c *Neuron) SwitchOff(at inspect.Place) {
	c.SwitchOn()
	c.Choice.Off, c.Choice.OffIn = at, c.subject.Weights.ID
	c.ablation = ablate(c.deps, c.subject, at)
}

// SwitchOn ends the comparison.
func (c *Neuron) SwitchOn() {
	if c.ablation != nil {
		c.ablation.end()
	}
	c.ablation, c.Choice.OffIn = nil, ""
}

func (c *Neuron) retry() {
	c.deps.Library.RetryScores()
	c.SwitchOff(c.Choice.Off)
}

func (c *Neuron) place() inspect.Place {
	at, _ := c.Place()
	return at
}

func (c *Neuron) stage() nn.Stage  { return c.stageOf(c.place()) }
func (c *Neuron) isInMap() bool    { return c.stage().Out.Width > 1 }
func (c *Neuron) isTraining() bool { return c.subject.Model.Training }

func (c *Neuron) drawWorking(frame scene.Frame) *scene.Scene {
	n := c.worked()
	pictures := []inspect.Picture{n.Inputs, n.Weights, n.Products}
	if !panel.HasWeights(c.stage()) {
		pictures = pictures[:1]
	}
	return diagram.Working(frame, pictures, c.workingNames())
}
