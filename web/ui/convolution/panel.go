// Package convolution is the panel in which a filter slides over the digit.
package convolution

import (
	"github.com/inkling-nn/inkling/web/convolution"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/ui/canvas"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Panel wires a [convolution.Explorer] to its pictures and its controls.
type Panel struct {
	loop     tasks.Loop
	explorer *convolution.Explorer
	editor   editor

	picture, picker *canvas.Canvas
	pickerWidth     float64
}

// New returns the panel.
func New(deps panel.Deps) *Panel {
	c := &Panel{loop: deps.Loop, explorer: convolution.New()}
	c.picture = &canvas.Canvas{
		Hook: "convolution-picture", Draw: c.draw, Point: c.point, Key: c.press,
		Label: func() string { return tr("A filter sliding over the input. The arrow keys move it.") },
	}
	c.picker = &canvas.Canvas{
		Hook: "filters", Draw: c.drawPicker, Point: c.pick, Key: c.pressInPicker,
		Label: func() string { return tr("The learned filters. The arrow keys choose one.") },
	}
	return c
}

// Show implements [panel.Panel].
func (c *Panel) Show(s *panel.Subject) {
	c.explorer.Show(s.Network, s.Trace, s.Frame[:])
	c.repaint()
}

// State implements [panel.Panel].
func (c *Panel) State() any { return &c.explorer.Choice }

func (c *Panel) repaint() {
	c.picture.Invalidate()
	c.picker.Invalidate()
}

func (c *Panel) draw(frame scene.Frame) *scene.Scene {
	wasPlaying := c.explorer.Playing()
	picture := c.explorer.Draw(frame)
	if c.explorer.Playing() != wasPlaying {
		c.loop.Refresh()
	}
	c.editor.cover(c.explorer.FilterBox())
	return picture
}

// point has the page's text follow only when the pointer lifts or leaves, since a render would cost a frame.
func (c *Panel) point(p canvas.Pointer) {
	wasPlaying := c.explorer.Playing()
	if p.Action != canvas.Leave && c.explorer.Point(p.At) {
		c.picture.Invalidate()
	}
	if p.Action == canvas.Up || p.Action == canvas.Leave || c.explorer.Playing() != wasPlaying {
		c.loop.Refresh()
	}
}

func (c *Panel) press(key string) bool {
	switch dx, dy := canvas.Arrow(key); {
	case key == " ":
		c.explorer.Toggle()
	case dx != 0 || dy != 0:
		c.explorer.Move(dx, dy)
	default:
		return false
	}
	c.picture.Invalidate()
	c.loop.Refresh()
	return true
}

func (c *Panel) drawPicker(frame scene.Frame) *scene.Scene {
	c.pickerWidth = frame.Width
	return c.explorer.DrawPicker(frame)
}

func (c *Panel) pick(p canvas.Pointer) {
	if p.Action == canvas.Up {
		c.explorer.Pick(c.pickerWidth, p.At)
		c.repaint()
		c.loop.Refresh()
	}
}

func (c *Panel) pressInPicker(key string) bool {
	dx, dy := canvas.Arrow(key)
	if dx+dy == 0 {
		return false
	}
	c.explorer.StepFilter(dx + dy)
	c.repaint()
	c.loop.Refresh()
	return true
}

func (c *Panel) toggle() {
	c.explorer.Toggle()
	c.repaint()
}

func (c *Panel) playLabel() string {
	if c.explorer.Playing() {
		return tr("Pause")
	}
	return tr("Play")
}

func (c *Panel) useHand(byHand bool) {
	c.editor.forgetTyping()
	c.explorer.UseHand(byHand)
	c.repaint()
}

func (c *Panel) hasFilters() bool { return c.explorer.Filters() > 0 }
