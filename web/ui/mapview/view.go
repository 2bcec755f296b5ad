// Package mapview is the panel that lays the test images out by one layer's activations.
package mapview

import (
	"time"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/layermap"
	"github.com/inkling-nn/inkling/web/scatter"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/ui/canvas"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// View is the map, with a choice of layers.
type View struct {
	deps    panel.Deps
	subject *panel.Subject
	choice  choice
	scored  bool // some test images suit the network

	mapper layermap.Mapper
	plot   scatter.Plot
	canvas *canvas.Canvas
	likest int // the test image that is most like the drawing

	pressed bool   // a press has begun on the picked image
	spoken  string // what a key has last picked
}

type choice struct {
	Stop     int    `json:"stop"`   // an index in [layermap.Stops]
	Layers   string `json:"layers"` // of the network in which it was chosen
	Pictures bool   `json:"pictures"`
}

// New returns the panel.
func New(deps panel.Deps) *View {
	c := &View{deps: deps}
	c.mapper = layermap.Mapper{
		Hub: deps.Hub, Loop: deps.Loop, Hold: deps.Library.Hold, Read: c.readImages,
		Breathe: widget.Breathe, Rest: c.rest, Changed: c.replot,
	}
	c.plot.Caption = c.caption
	c.canvas = &canvas.Canvas{Hook: "map-plot", Label: c.description, Draw: c.draw, Point: c.point, Key: c.key}
	return c
}

// Show implements [panel.Panel].
func (c *View) Show(s *panel.Subject) {
	sameRun := c.subject != nil && c.subject.Model == s.Model
	sameDigit := c.subject != nil && c.subject != s && c.subject.Frame == s.Frame
	c.subject = s
	if c.choice.Layers != s.Weights.Layers || c.choice.Stop < 0 || c.choice.Stop >= len(c.stops()) {
		c.choice.Layers, c.choice.Stop = s.Weights.Layers, layermap.FirstStop(s.Network.Plan())
	}
	data, ok := c.deps.TestImages(s.Model)
	if c.scored = ok; ok {
		c.mapper.Want(layermap.Wish{Weights: s.Weights, Network: s.Network, Data: data, Layer: c.layer()}, sameRun)
	}
	if !sameDigit { // other weights change nothing until their map has come
		c.land()
	}
}

// State implements [panel.Panel].
func (c *View) State() any { return &c.choice }

func (c *View) stops() []int { return layermap.Stops(c.subject.Network.Plan()) }
func (c *View) layer() int   { return c.stops()[c.choice.Stop] }

func (c *View) choose(stop int) {
	c.choice.Stop = stop
	c.Show(c.subject)
}

func (c *View) togglePictures() {
	c.choice.Pictures = !c.choice.Pictures
	c.land()
}

func (c *View) readImages(w layermap.Wish) (dataset.Set, error) {
	return panel.ReadImages(c.deps.Hub, w.Data, w.Weights.Classes, layermap.Images)
}

// draw has the points glide at a modest rate of frames while a run needs the cores.
func (c *View) draw(frame scene.Frame) *scene.Scene {
	picture := c.plot.Draw(frame)
	if c.subject.Model.Training {
		picture.Interval = 0.06
	}
	return picture
}

// rest leaves the cores to a run for a while, unless the user chooses something else to see.
func (c *View) rest(length time.Duration) {
	const nap = 100 * time.Millisecond
	model, stop := c.subject.Model, c.choice.Stop
	for ; length > 0 && model.Training && c.subject.Model == model && c.choice.Stop == stop; length -= nap {
		time.Sleep(nap)
	}
}

// replot gives the plot the mapper's map.
func (c *View) replot() {
	var data scatter.Data
	if m := c.mapper.Map; m != nil {
		data = scatter.Data{Points: m.Points, Images: m.Images, Answers: m.Answers}
	}
	c.plot.Set(data)
	c.land()
}

// land puts the drawing on the map, and has that painted.
func (c *View) land() {
	c.plot.Drawing, c.plot.Axes, c.plot.Pictures = nil, c.axes(), c.choice.Pictures
	if m := c.mapper.Map; m != nil && !c.subject.Blank() {
		drawing := &scatter.Drawing{Pixels: c.subject.Frame[:], Name: tr("On the pad")}
		drawing.X, drawing.Y, c.likest = m.Land(&c.subject.Frame)
		c.plot.Drawing = drawing
	}
	c.canvas.Invalidate()
}
