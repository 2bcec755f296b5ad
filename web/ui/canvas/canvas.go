// Package canvas shows a [scene.Scene] on a 2-D canvas, and reports the pointer and the keys. It paints in
// animation frames of its own, without a render of the page, and only while it is in view.
package canvas

import (
	"strconv"
	"strings"

	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

// Canvas is a picture. Make one in Go, keep it, and show it with vg-comp. The style sheet gives it its size.
// None of its functions may block, and none causes a render of the page.
type Canvas struct {
	Hook  string // its data-inkling attribute
	Class string
	Label func() string // the picture in words
	Draw  func(scene.Frame) *scene.Scene

	Point func(Pointer)         // may be nil
	Key   func(key string) bool // reports whether it has used the key; may be nil

	element js.Value // the canvas, which moves to whichever host the page has rendered
	painter js.Value // see web/static/assets/page/painter.js
	script  scene.Script
	onFrame js.Func
	onKey   js.Func

	created       bool
	zoom          float64 // CSS pixels to one of the scene's
	inView, asked bool
	lastFrame     float64 // in milliseconds, if that scene was moving
	interval      float64 // that it asked for, in milliseconds
}

// Invalidate has the picture drawn again in the next animation frame.
func (c *Canvas) Invalidate() {
	if c.inView && !c.asked {
		c.asked = true
		widget.Global("window").Call("requestAnimationFrame", c.onFrame)
	}
}

func (c *Canvas) role() string {
	if c.Key != nil {
		return "application" // so that a screen reader passes the arrow keys on
	}
	return "img"
}

func (c *Canvas) tabIndex() any {
	if c.Key != nil {
		return "0"
	}
	return nil
}

// NewHost returns the element that the template would make, for a program that has no Vugu. The caller labels it.
func (c *Canvas) NewHost() js.Value {
	host := widget.Global("document").Call("createElement", "inkling-canvas")
	host.Call("setAttribute", "data-inkling", c.Hook)
	host.Set("role", c.role())
	host.Set("tabIndex", 0)
	c.attach(host)
	return host
}

// attach follows each render.
func (c *Canvas) attach(host js.Value) {
	if !c.created {
		c.create()
	}
	if !host.Call("contains", c.element).Bool() {
		host.Call("replaceChildren", c.element)
		c.listenForKeys(host)
		c.Invalidate()
	}
}

func (c *Canvas) create() {
	c.element = widget.Global("document").Call("createElement", "canvas")
	c.painter, c.zoom, c.created = widget.Global("InklingPainter").New(c.element), 1, true
	c.onFrame = callback(func(now js.Value) { c.frame(now.Float()) })
	widget.Global("ResizeObserver").New(callback(func(js.Value) { c.Invalidate() })).Call("observe", c.element)
	widget.Global("IntersectionObserver").New(callback(func(entries js.Value) {
		c.inView, c.lastFrame = entries.Call("at", -1).Get("isIntersecting").Bool(), 0
		c.Invalidate()
	})).Call("observe", c.element)

	// The style sheet gives the canvas a transition of the theme's colours and of its size of type.
	c.element.Call("addEventListener", "transitionend", callback(func(js.Value) {
		c.painter.Call("forgetTheme")
		c.Invalidate()
	}))
	// Save image has it painted at the density of a file, copies it, and has it painted as before.
	c.element.Call("addEventListener", "repaint", callback(func(event js.Value) {
		c.paint(0, event.Get("detail").Float())
	}))
	c.listen()
}

func (c *Canvas) frame(now float64) {
	if c.asked = false; c.lastFrame > 0 && now-c.lastFrame < c.interval {
		c.Invalidate()
		return
	}
	var elapsed float64
	if c.lastFrame > 0 {
		elapsed = min((now-c.lastFrame)/1000, 0.1)
	}
	if c.lastFrame = 0; c.paint(elapsed, widget.Global("devicePixelRatio").Float()) {
		c.lastFrame = now
		c.Invalidate()
	}
}

// paint draws the scene some seconds on, with density pixels to a CSS pixel. It reports whether the scene is moving.
func (c *Canvas) paint(elapsed, density float64) (moving bool) {
	width, height := c.element.Get("clientWidth").Float(), c.element.Get("clientHeight").Float()
	if width == 0 || height == 0 {
		return false
	}
	c.zoom = c.painter.Get("zoom").Float()
	frame := scene.Frame{Width: width / c.zoom, Height: height / c.zoom, Elapsed: elapsed, Still: ReducedMotion()}
	picture := c.Draw(frame)
	c.interval = 1000 * picture.Interval
	c.element.Get("style").Set("minHeight", strconv.Itoa(int(picture.Height*c.zoom))+"px")
	c.script.Write(picture)
	js.CopyBytesToJS(c.painter.Call("room", len(c.script.Numbers)), engine.BytesOf(c.script.Numbers))
	c.painter.Call("paint", strings.Join(c.script.Words, "\x00"), frame.Width, frame.Height, c.zoom*density)
	return picture.Moving
}

// ReducedMotion reports whether the user has asked for less motion.
func ReducedMotion() bool {
	return widget.Global("window").Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool()
}

// callback wraps a function for the browser. It is never released, as a canvas lasts as long as its page.
func callback(f func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args[0])
		return nil
	})
}
