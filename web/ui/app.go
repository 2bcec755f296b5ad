package ui

import (
	"strings"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/engine"
)

// App is the whole page: the pad, and one view around it.
type App struct {
	*shared
	view    view
	reader  *Reader
	bodies  map[string]Body // by view; nil in the program that has only Draw
	problem error

	leaving bool // for the program that has every view
	retired bool
}

// Body is what a view shows beside the pad.
type Body interface {
	vugu.Builder

	// open is called when the view is chosen, with what follows "?" in the address.
	open(query string)
}

type view struct{ name, label, title, lede string }

var views = []view{
	{"draw", "Draw", "See a neural network read your handwriting",
		"Write a digit or a whole number. The network runs in this page, and nothing you draw leaves it."},
	{"train", "Train", "Teach a new network to read",
		"It starts from random weights and learns from MNIST, a collection of handwritten digits. Then try it on your own."},
	{"inside", "Inside", "Look inside as it reads",
		"Draw a digit, and follow it through the network, neuron by neuron."},
}

// LabViews makes the Train and Inside views. A program that never calls it is linked without them.
func LabViews(a *App) map[string]Body {
	return map[string]Body{"train": newLab(a.shared), "inside": newInside(a.shared, a.reader)}
}

// NewApp returns the page as it first appears. bodies may be nil.
func NewApp(hub engine.Caller, bodies func(*App) map[string]Body) *App {
	s := newShared(hub)
	a := &App{shared: s, view: views[0], reader: newReader(s)}
	if bodies != nil {
		a.bodies, s.program = bodies(a), "lab"
	}
	return a
}

// start connects the page to the browser.
func (c *App) start(state string) {
	c.listening = global("AbortController").New()
	c.reader.start()
	c.takeOver(state)
	c.listen(js.Global(), "hashchange", c.followAddress)
	c.followAddress()
}

func (c *App) followAddress() {
	name, query, _ := strings.Cut(strings.TrimPrefix(global("location").Get("hash").String(), "#"), "?")
	c.view = views[0]
	for _, v := range views {
		if v.name == name {
			c.view = v
		}
	}
	if c.showing = c.view.name; c.body() != nil {
		c.body().open(query)
	} else if c.view != views[0] {
		c.leave()
	}
	c.refresh()
}

func (c *App) body() Body { return c.bodies[c.view.name] }
