package curve

import (
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/ui/canvas"
)

// drawOutput also does the learning, which therefore stops while the picture is out of view.
func (c *Figure) drawOutput(frame scene.Frame) *scene.Scene {
	if c.fit.Learning() {
		c.fit.Advance(frame)
		c.parts.Invalidate()
		if c.unrendered += frame.Elapsed; c.unrendered >= renderEvery || c.fit.Settled() {
			c.unrendered = 0
			c.loop.Refresh()
		}
	}
	return c.fit.DrawOutput(frame)
}

func (c *Figure) pointAtOutput(p canvas.Pointer) {
	switch {
	case p.Action == canvas.Down:
		c.fit.Press(p.At)
		c.show()
	case p.Action == canvas.Move && p.Pressed:
		c.fit.Drag(p.At)
		c.repaint()
	case p.Action == canvas.Up || c.fit.Inking(): // the browser may cancel a stroke without an Up
		c.fit.Lift()
		c.show()
	}
}

func (c *Figure) keyOnOutput(key string) bool {
	right, down := canvas.Arrow(key)
	if right == 0 && down == 0 {
		return false
	}
	c.fit.Nudge(right, -down)
	c.show()
	return true
}

func (c *Figure) pointAtParts(p canvas.Pointer) {
	if p.Action == canvas.Leave {
		c.fit.ChooseNone()
	} else {
		c.fit.PointAt(p.At)
	}
	c.show()
}

func (c *Figure) keyOnParts(key string) bool {
	right, down := canvas.Arrow(key)
	if right == 0 && down == 0 {
		return false
	}
	c.fit.ChooseNext(right + down)
	c.show()
	return true
}

// show brings the pictures and the text up to date.
func (c *Figure) show() {
	c.repaint()
	c.loop.Refresh()
}
