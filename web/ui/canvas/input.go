package canvas

import (
	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

// Pointer is what a mouse, a pen or a finger does on a canvas. A finger scrolls the page,
// unless the canvas has the class "dragged".
type Pointer struct {
	Action  Action
	At      scene.Point
	Pressed bool
}

// Action is a kind of pointer event.
type Action string

// The actions. A finger never leaves, so what it has tapped stays chosen.
const (
	Down  Action = "pointerdown"
	Move  Action = "pointermove"
	Up    Action = "pointerup"
	Leave Action = "pointerleave"
)

func (c *Canvas) listen() {
	if c.Point != nil {
		onPointer := callback(c.point)
		for _, action := range []Action{Down, Move, Up, Leave} {
			c.element.Call("addEventListener", string(action), onPointer)
		}
	}
	c.onKey = callback(c.press)
}

// listenForKeys is for the host, which is what has the focus.
func (c *Canvas) listenForKeys(host js.Value) {
	widget.Global("Reflect").Call("set", host, "onkeydown", c.onKey) // Vugu's Set cannot take a function
}

func (c *Canvas) point(event js.Value) {
	action := Action(event.Get("type").String())
	if action == Leave && event.Get("pointerType").String() == "touch" {
		return
	}
	if action == Down {
		c.element.Call("setPointerCapture", event.Get("pointerId"))
	}
	at := scene.Point{X: event.Get("offsetX").Float() / c.zoom, Y: event.Get("offsetY").Float() / c.zoom}
	c.Point(Pointer{action, at, event.Get("buttons").Int() != 0})
}

func (c *Canvas) press(event js.Value) {
	shortcut := event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool() || event.Get("altKey").Bool()
	if c.Key != nil && !shortcut && c.Key(event.Get("key").String()) {
		event.Call("preventDefault")
	}
}

// Arrow returns the way that a key points, which is 0, 0 if it is no arrow.
func Arrow(key string) (dx, dy int) {
	switch key {
	case "ArrowLeft":
		return -1, 0
	case "ArrowRight":
		return 1, 0
	case "ArrowUp":
		return 0, -1
	case "ArrowDown":
		return 0, 1
	}
	return 0, 0
}
