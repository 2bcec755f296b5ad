// Package plane is the figure in which a small network learns to separate points in two dimensions.
package plane

import (
	"encoding/json"
	"slices"

	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/plane"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/ui/canvas"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Figure wires a [plane.Player] to its pictures and its controls.
type Figure struct {
	loop       tasks.Loop
	attributes figure.Attributes
	player     *plane.Player
	unfolded   bool

	picture, network, progress *canvas.Canvas
	unrendered                 float64 // seconds of a run since the page's text, and so its event, last followed it
}

// New returns the figure.
func New(loop tasks.Loop) *Figure {
	c := &Figure{loop: loop, player: plane.NewPlayer()}
	c.picture = &canvas.Canvas{Hook: "plane-picture", Label: c.describePlane, Draw: c.draw, Point: c.pointAtPlane}
	c.network = &canvas.Canvas{
		Hook: "plane-network", Draw: c.player.DrawNetwork, Point: c.pointAtNetwork, Key: c.pressInNetwork,
		Label: func() string { return tr("The neurons and their weights. The arrow keys choose one to see large.") },
	}
	c.progress = &canvas.Canvas{
		Hook: "plane-progress", Draw: c.player.DrawProgress, Label: func() string { return c.player.Scores() },
	}
	return c
}

// Controls implements [figureview.Body].
func (c *Figure) Controls() []string {
	placed := func(name string) bool { return name == "blue" || name == "orange" }
	return append(slices.DeleteFunc(slices.Clone(plane.Names), placed), "place")
}

// Configure implements [figureview.Body]. A setting stays as the user has chosen it until its attribute changes.
func (c *Figure) Configure(now, before figure.Attributes) error {
	c.attributes = now
	changes := plane.Choices{}
	for _, name := range plane.Names {
		if now[name] != before[name] {
			changes[name] = now[name]
		}
	}
	defer c.repaint()
	return c.player.Change(changes)
}

// State implements [figureview.Body].
func (c *Figure) State() any { return c.player.State() }

// Restore implements [figureview.Body].
func (c *Figure) Restore(text []byte) error {
	var state plane.State
	err := json.Unmarshal(text, &state)
	c.player.Restore(state)
	c.repaint()
	return err
}

// Start implements [figureview.Body]. The figure downloads nothing.
func (c *Figure) Start() {}

// Ready implements [figureview.Body].
func (c *Figure) Ready() bool { return true }

// Reword implements [figureview.Body].
func (c *Figure) Reword() { c.repaint() }

// Facts implements [figureview.Changer].
func (c *Figure) Facts() map[string]any { return c.player.Facts() }

// repaint follows any change.
func (c *Figure) repaint() {
	c.picture.Class, c.picture.Key = "", nil
	if c.placing() {
		c.picture.Class, c.picture.Key = "dragged", c.pressInPlane
	}
	c.picture.Invalidate()
	c.network.Invalidate()
	c.progress.Invalidate()
}

// draw also trains. A canvas is drawn only while it is in view, so a run waits while the plane is not.
func (c *Figure) draw(frame scene.Frame) *scene.Scene {
	const renderInterval = 0.5
	running := c.playing()
	c.player.Advance(frame)
	if running {
		c.network.Invalidate()
		c.progress.Invalidate()
		if c.unrendered += frame.Elapsed; c.unrendered > renderInterval || !c.playing() {
			c.unrendered = 0
			c.loop.Refresh()
		}
	}
	return c.player.DrawPlane(frame)
}

func (c *Figure) describePlane() string {
	if c.placing() {
		return tr("The plane. The arrow keys move over it, and Enter places or erases a point.")
	}
	return tr("Blue and orange points, and the boundary that the network draws between them.")
}
