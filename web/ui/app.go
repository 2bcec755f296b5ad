package ui

import (
	"strings"

	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/engine"
)

// App is the whole page: the pad, and one view around it.
type App struct {
	*shared
	view    view
	reader  *Reader
	lab     *Lab
	problem string
}

type view struct{ name, label, title, lede string }

var views = []view{
	{"draw", "Draw", "See a neural network read your handwriting",
		"Write a digit or a whole number. The network runs in this page, and nothing you draw leaves it."},
	{"train", "Train", "Teach a new network to read",
		"It starts from random weights and learns from MNIST, a collection of handwritten digits. Then try it on your own."},
}

// NewApp returns the page as it first appears.
func NewApp(hub engine.Caller) *App {
	s := newShared(hub)
	return &App{shared: s, view: views[0], reader: newReader(s), lab: newLab(s)}
}

// start connects the page to the browser, after its first render.
func (c *App) start() {
	listen(js.Global(), "hashchange", func(js.Value) { c.followAddress() })
	c.followAddress()
	c.reader.start()
}

func (c *App) followAddress() {
	name := strings.TrimPrefix(js.Global().Get("location").Get("hash").String(), "#")
	c.view = views[0]
	for _, v := range views {
		if v.name == name {
			c.view = v
		}
	}
	c.refresh()
}
