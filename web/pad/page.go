//go:build js

package pad

import (
	"image/color"
	"syscall/js"

	"github.com/inkling-nn/inkling/web/pad/size"
)

// page connects the game to its canvas, and to the <inkling-pad> element around
// its frame (web/static/assets/pad/pad.js).
type page struct {
	game         *game
	host, canvas js.Value
	origin       js.Value // the frame's place in the page as the stroke began
	started      bool     // the element has been told that Ebiten is running
	owesShown    bool     // the element has sent strokes, and waits to hear that they are painted
}

func newPage(g *game) *page {
	p := &page{game: g, host: js.Global().Get("inklingHost"), canvas: js.Global().Get("document").Call("querySelector", "canvas")}
	p.canvas.Get("style").Set("touchAction", "none")
	p.canvas.Get("style").Set("cursor", "crosshair")
	p.canvas.Call("removeAttribute", "tabindex") // the pad takes no keys

	p.listen(p.canvas, "pointerdown", p.onDown)
	p.listen(p.canvas, "pointermove", p.onMove)
	p.listen(p.canvas, "pointerup", p.onUp)
	p.listen(p.canvas, "pointercancel", p.onUp)
	p.listen(js.Global(), "resize", func(js.Value) bool { return true })
	p.listen(p.host.Get("port"), "message", p.onMessage)
	p.host.Get("port").Call("start")
	return p
}

// listen calls handle for each event, and asks for a frame if it returns true.
func (p *page) listen(target js.Value, event string, handle func(js.Value) bool) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		if handle(args[0]) {
			p.host.Call("setAwake", true)
		}
		return nil
	}))
}

func (p *page) onDown(event js.Value) bool {
	if !p.game.drawing {
		p.origin = p.host.Call("place")
	}
	pointer, points := event.Get("pointerId").Int(), p.points(event)
	if event.Get("button").Int() != 0 || !p.game.down(pointer, points[0]) {
		return false
	}
	p.canvas.Call("setPointerCapture", pointer)
	p.sendPen("down", points)
	return true
}

func (p *page) onMove(event js.Value) bool {
	if !p.game.drawing {
		return false
	}
	// The browser delivers one move for each frame, with those in between inside it.
	events := []js.Value{event}
	if event.Get("getCoalescedEvents").Truthy() {
		if all := event.Call("getCoalescedEvents"); all.Length() > 0 {
			events = make([]js.Value, all.Length())
			for i := range events {
				events[i] = all.Index(i)
			}
		}
	}
	points := p.points(events...)
	if !p.game.move(event.Get("pointerId").Int(), points) {
		return false
	}
	p.sendPen("move", points)
	return true
}

func (p *page) onUp(event js.Value) bool {
	if p.game.up(event.Get("pointerId").Int()) {
		p.sendPen("up", nil)
	}
	return false
}

// points returns where events happened, in the pad's units. They are measured from where the
// pad was as the stroke began, so that a notice that then moves the pad does not bend the stroke.
func (p *page) points(events ...js.Value) []Point {
	box := p.canvas.Call("getBoundingClientRect")
	x, y := size.Width/box.Get("width").Float(), size.Height/box.Get("height").Float()
	place := p.host.Call("place")
	dx, dy := place.Get("x").Float()-p.origin.Get("x").Float(), place.Get("y").Float()-p.origin.Get("y").Float()
	points := make([]Point, len(events))
	for i, e := range events {
		points[i] = Point{(e.Get("clientX").Float() + dx) * x, (e.Get("clientY").Float() + dy) * y}
	}
	return points
}

// onMessage sets the brush. If the message has strokes, it replaces all of those too, and the colours.
func (p *page) onMessage(event js.Value) bool {
	data := event.Get("data")
	p.game.brushWidth, p.game.changed = data.Get("brush").Float(), true
	if data.Get("strokes").IsUndefined() {
		return true
	}
	strokes := make([][]Point, data.Get("strokes").Length())
	for i := range strokes {
		stroke := data.Get("strokes").Index(i)
		for j := range stroke.Length() {
			strokes[i] = append(strokes[i], Point{stroke.Index(j).Index(0).Float(), stroke.Index(j).Index(1).Float()})
		}
	}
	p.game.sheet = sheet{strokes: strokes}
	p.game.ink, p.game.paper, p.owesShown = colour(data.Get("ink")), colour(data.Get("paper")), true
	return true
}

func colour(rgb js.Value) color.RGBA {
	return color.RGBA{R: uint8(rgb.Index(0).Int()), G: uint8(rgb.Index(1).Int()), B: uint8(rgb.Index(2).Int()), A: 255}
}

func (p *page) sendPen(kind string, points []Point) {
	list := make([]any, len(points))
	for i, point := range points {
		list[i] = []any{point[0], point[1]}
	}
	p.send(map[string]any{"kind": kind, "points": list})
}

func (p *page) send(message map[string]any) { p.host.Get("port").Call("postMessage", message) }

// painted follows a frame that painted.
func (p *page) painted() {
	if !p.started {
		p.started = true
		p.send(map[string]any{"kind": "ready"})
	}
	// Ebiten copies the whole screen even in a frame that paints nothing, so it gets no frame that is not needed.
	p.host.Call("setAwake", p.owesShown)
}

// idle follows a frame that had nothing to paint, by when the one before is on screen.
func (p *page) idle() {
	if p.owesShown {
		p.owesShown = false
		p.send(map[string]any{"kind": "shown"})
	}
	p.host.Call("setAwake", false)
}
