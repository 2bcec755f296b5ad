package mapview

import (
	"strings"

	"github.com/inkling-nn/inkling/web/ui/canvas"
)

// point picks the image under the pointer. A press on one that is already picked sends it to
// the pad, so a mouse needs one press, and a finger one to look and another to send.
func (c *View) point(p canvas.Pointer) {
	changed := false
	switch {
	case p.Action == canvas.Leave:
		c.plot.Unpick()
		changed = true
	case p.Action == canvas.Down:
		c.pressed = c.plot.IsAt(p.At)
		changed = !c.pressed && c.plot.PickAt(p.At)
	case p.Action == canvas.Move && !p.Pressed:
		changed = c.plot.PickAt(p.At)
	case p.Action == canvas.Up && c.pressed && c.plot.IsAt(p.At):
		c.send()
	}
	if changed {
		c.canvas.Invalidate()
	}
}

func (c *View) key(key string) bool {
	dx, dy := canvas.Arrow(key)
	_, picked := c.plot.Picked()
	switch {
	case dx != 0 || dy != 0:
		c.plot.PickToward(dx, dy)
	case key == "PageDown":
		c.plot.PickMistake(1)
	case key == "PageUp":
		c.plot.PickMistake(-1)
	case picked && (key == "Enter" || key == " "):
		c.send()
	case picked && key == "Escape":
		c.plot.Unpick()
	default:
		return false
	}
	c.spoken = ""
	if image, ok := c.plot.Picked(); ok {
		c.spoken = strings.Join(c.caption(image), ". ")
	}
	c.canvas.Invalidate()
	c.deps.Loop.Refresh()
	return true
}

// send puts the picked image on the pad.
func (c *View) send() {
	image, _ := c.plot.Picked()
	frame := c.mapper.Map.Frame(image)
	c.deps.Loop.Go(func() { c.deps.Pad.ShowImage(frame) })
}
