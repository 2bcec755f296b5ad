package ui

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights"
)

// App is the whole page: the pad, and one view around it.
type App struct {
	*shared
	view      view
	reader    *Reader
	bodies    map[string]Body // by view; nil in the program that has only Draw
	embedding bool            // the Embed card is open
	leaving   bool            // for the program that has every view
}

// Body is what a view shows beside the pad.
type Body interface {
	vugu.Builder

	// open is called when the view is chosen, with what follows "?" in the address.
	open(query string)

	// figure returns the attributes of the figure that shows the same.
	figure() []attribute
}

type view struct {
	name               string
	label, title, lede phrase
}

var views = []view{
	{"draw", "Draw", "See a neural network read your handwriting",
		"Write a digit or a whole number. The network runs in this page, and nothing you draw leaves it."},
	{"train", "Train", "Teach a new network to read",
		"It starts from random weights and learns from MNIST, a collection of handwritten digits. Then try it on your own."},
	{"inside", "Inside", "Look inside as it reads",
		"Draw a digit, and follow it through the network, neuron by neuron."},
	{"saved", "Saved", "What you have made is yours",
		"It stays in this browser. Take a network to PyTorch or ONNX, or bring in your own, and your own images."},
}

// LabViews makes every view but Draw.
func LabViews(a *App) map[string]Body {
	chooser := &DataChooser{shared: a.shared}
	lab := newLab(a.shared)
	lab.chooser, lab.settings.onChange = chooser, lab.settings.writeAddress
	return map[string]Body{"train": lab, "inside": newInside(a.shared, a.reader), "saved": newSaved(a.shared, chooser)}
}

// NewApp returns the page as it first appears. bodies may be nil.
func NewApp(hub protocol.Caller, bodies func(*App) map[string]Body) *App {
	s := newShared(hub)
	s.keeps = true
	a := &App{shared: s, view: views[0], reader: newReader(s)}
	if bodies != nil {
		a.bodies = bodies(a)
	}
	return a
}

// appState is what the app starts from. It has a memory only if another program has handed over.
type appState struct {
	Language string `json:"language"`
	Memory   memory
}

func (c *App) state() *appState {
	return &appState{c.language, memory{c.modelMemory(), c.reader.memory(), &c.embedding}}
}

func (c *App) prepare(text []byte) error {
	state := c.state()
	err := json.Unmarshal(text, state)
	c.current = cmp.Or(c.recall(), c.current)
	c.speak(state.Language)
	return err
}

func (c *App) start() {
	c.reader.start()
	c.listen(js.Global(), "hashchange", c.followAddress)
	c.followAddress()
}

func (c *App) rendered() {}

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

// leave hands the page over to the program that has every view, once that has
// been downloaded. The pad keeps the strokes, and the hub the weights.
func (c *App) leave() {
	if c.leaving {
		return
	}
	c.leaving, c.problem = true, nil
	c.background(func() {
		if _, c.problem = c.hub.Call("loadLab", nil, nil, nil); c.problem != nil {
			c.leaving = false
			return
		}
		for c.reader.teacher.busy || c.current.saves.running {
			time.Sleep(50 * time.Millisecond)
		}
		c.retired = true
		c.listening.Call("abort")
		_, c.problem = c.hub.Call("startLab", c.state(), nil, nil)
	})
}

// retry tries again what the page as a whole has failed to download.
func (c *App) retry() {
	c.problem = nil
	c.background(func() { c.speak(cmp.Or(c.wanted, c.language)) })
	c.followAddress()
}

// switchLanguage goes to the other language, and puts it in the address.
func (c *App) switchLanguage() {
	language := pick(c.language == "zh", "en", "zh")
	global("history").Call("replaceState", nil, "", "?lang="+language+global("location").Get("hash").String())
	c.background(func() { c.speak(language) })
}

// warning says that nothing will be kept, once there is something to keep.
func (c *App) warning() string {
	if c.unkept == nil || c.view == views[0] && len(c.models) == len(weights.Names) {
		return ""
	}
	return errorText(c.unkept) + " " + tr("Nothing new will be kept after a reload, so download what you need.")
}

func (c *App) snippets() []snippet {
	figure := []attribute{{"show", "draw"}}
	if c.body() != nil {
		figure = c.body().figure()
	}
	return c.embed(figure)
}
