package plane

import "github.com/inkling-nn/inkling/web/ui/canvas"

func (c *Figure) pointAtPlane(p canvas.Pointer) {
	switch {
	case !c.placing():
	case p.Action == canvas.Up:
		c.loop.Refresh()
	case p.Pressed && p.Action != canvas.Leave:
		c.player.PointAway()
		c.player.Press(p.At, p.Action == canvas.Move)
		c.repaint()
	}
}

func (c *Figure) pressInPlane(key string) bool {
	switch dx, dy := canvas.Arrow(key); {
	case key == "Enter" || key == " ":
		c.player.PressCursor()
	case dx != 0 || dy != 0:
		c.player.MoveCursor(dx, dy)
	default:
		return false
	}
	c.repaint()
	c.loop.Refresh()
	return true
}

func (c *Figure) pointAtNetwork(p canvas.Pointer) {
	if p.Action == canvas.Leave {
		c.player.PointAway()
	} else if !c.player.PointAt(p.At) {
		return
	}
	c.repaint()
	c.loop.Refresh()
}

func (c *Figure) pressInNetwork(key string) bool {
	dx, dy := canvas.Arrow(key)
	if dx != 0 || dy != 0 {
		c.player.MovePointer(dx, dy)
	} else if key == "Tab" || key == "Escape" {
		c.player.PointAway()
	}
	c.repaint()
	c.loop.Refresh()
	return dx != 0 || dy != 0
}
