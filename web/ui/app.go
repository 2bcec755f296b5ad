package ui

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/ui/draw"
	"github.com/inkling-nn/inkling/web/ui/page"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// App is the whole page: the pad, and one view around it.
type App struct {
	hub       protocol.Caller
	page      *page.Page
	listeners *widget.Listeners
	language  page.Language
	address   address
	library   *models.Library
	reader    *draw.Reader

	makeLab   func(Deps) Lab // nil in the program that has only Draw
	lab       Lab
	tab       tab
	embedding bool // the Embed card is open
	dropped   bool // a model is waiting for the lab to open it
	leaving   bool // for the program that has every view
}

// Deps is what the views have in common.
type Deps struct {
	Hub     protocol.Caller
	Loop    tasks.Loop
	Library *models.Library
	Reader  *draw.Reader
	Showing func() string // the name of the view
}

// Lab is what only the larger program has.
type Lab struct {
	Views   map[string]View // by their names in the address
	Embed   vugu.Builder    // the card with the code for what is on screen
	Opening vugu.Builder    // says in any view what has become of a dropped model
}

// View is what stands beside the pad.
type View interface {
	vugu.Builder

	// Open is called when the view is chosen, with what follows "?" in the address, and Close when another is.
	Open(query string)
	Close()

	// Update comes before each render while it is open, and Reword after a change of language.
	Update()
	Reword()

	// Query returns what is to follow "?" in the address.
	Query() string
}

// tab is a view as the header and the heading word it.
type tab struct {
	name               string
	label, title, lede words.Phrase
}

var tabs = []tab{
	{"draw", "Draw", "See a neural network read your handwriting",
		"Write a digit, a number or a sum. The network runs in this page, and nothing you draw leaves it."},
	{"train", "Train", "Teach a new network to read",
		"It learns from MNIST, a collection of handwritten digits, or from images of yours. Then try it on the pad."},
	{"symbols", "Symbols", "Teach it symbols of your own",
		"Name a few, draw each of them several times, and press Train. Nothing you draw leaves this page."},
	{"inside", "Inside", "Look inside as it reads",
		"Draw something, and follow it through the network, neuron by neuron."},
	{"saved", "Saved", "What you have made is yours",
		"It stays in this browser. Take a network to PyTorch or ONNX, or bring in your own, and your own images."},
}

// Run returns what takes over the document as the app. That returns when it hands the document
// to another program, or fails. makeLab is nil in the program that has only Draw.
func Run(makeLab func(Deps) Lab) func(hub protocol.Caller, start string) error {
	return func(hub protocol.Caller, start string) error {
		document := page.New()
		return document.Run(NewApp(hub, document, makeLab), []byte(start))
	}
}

// NewApp returns the page as it first appears. makeLab may be nil.
func NewApp(hub protocol.Caller, p *page.Page, makeLab func(Deps) Lab) *App {
	c := &App{hub: hub, page: p, listeners: new(widget.Listeners), library: models.New(hub, p), makeLab: makeLab, tab: tabs[0]}
	c.reader = draw.New(draw.Deps{Hub: hub, Loop: p, Library: c.library, Listeners: c.listeners})
	c.placeDiagram()
	return c
}

// Prepare implements [page.Root].
func (c *App) Prepare(text []byte) error {
	var start protocol.AppStart
	if err := json.Unmarshal(text, &start); err != nil {
		return err
	}
	c.library.Connect()
	c.language.Speak(c.hub, start.Language)
	if err := c.takeOver(start.State); err != nil {
		return err
	}
	if c.makeLab != nil {
		c.lab = c.makeLab(Deps{c.hub, c.page, c.library, c.reader, func() string { return c.tab.name }})
	}
	return nil
}

// Start implements [page.Root].
func (c *App) Start() {
	c.reader.Start()
	window := widget.Global("window")
	c.listeners.Listen(window, "hashchange", c.followAddress)
	c.listeners.Listen(window, "popstate", c.followAddress) // which comes alone between two languages' addresses
	c.listeners.Listen(window, "focus", c.library.Recheck)
	if c.makeLab == nil {
		c.page.Go(c.awaitModel)
	}
	c.followAddress()
}

// Compute is called by Vugu before each render.
func (c *App) Compute() {
	if view := c.view(); view != nil {
		view.Update()
	}
}

// Rendered implements [page.Root]. It makes the address that of what is on screen.
func (c *App) Rendered() {
	if c.followAddress(); c.view() != nil {
		c.address.write(c.tab.name, c.view().Query(), c.page)
	} else {
		c.address.writeLanguage(c.page)
	}
}

// Rivals implements [page.Root].
func (c *App) Rivals() page.Rivals {
	return page.Rivals{Picture: c.tab.name == "inside", Training: c.library.IsTraining(), Writing: c.reader.IsWrittenOn()}
}

func (c *App) followAddress() {
	if name, query, moved := c.address.read(); moved {
		c.open(name, query)
	}
}

func (c *App) open(name, query string) {
	before := c.view()
	c.tab = tabs[max(slices.IndexFunc(tabs, func(t tab) bool { return t.name == name }), 0)]
	if before != nil && before != c.view() {
		before.Close()
	}
	if c.view() != nil {
		c.view().Open(query)
	}
	c.placeDiagram()
	c.handOverIfNeeded()
	c.page.Refresh()
}

func (c *App) placeDiagram() { c.reader.ShowDiagram(c.tab == tabs[0]) }

// view returns nil for Draw, and for a view that this program lacks.
func (c *App) view() View { return c.lab.Views[c.tab.name] }

func (c *App) isLoadingView() bool { return c.leaving && c.tab != tabs[0] }
func (c *App) showsEmbed() bool    { return c.embedding && c.lab.Embed != nil }

func (c *App) toggleEmbed() {
	c.embedding = !c.embedding
	c.handOverIfNeeded()
}

func (c *App) problem() error { return cmp.Or(c.page.Problem, c.language.Err) }

// retry tries again what the page as a whole has failed to download.
func (c *App) retry() {
	c.page.Problem = nil
	c.speak(c.language.Wanted)
	c.handOverIfNeeded()
}

func (c *App) speak(language string) {
	c.page.Go(func() {
		if c.language.Speak(c.hub, language) && c.view() != nil {
			c.view().Reword()
		}
		c.placeDiagram()
	})
}

func (c *App) switchLanguage() {
	c.address.language = otherLanguage().code
	c.speak(c.address.language)
}

type language struct{ code, name string }

func otherLanguage() language {
	if words.Language() == "zh" {
		return language{"en", "English"}
	}
	return language{"zh", "中文"}
}

func tutorial() string {
	if words.Language() == "zh" {
		return "tutorial/zh.html"
	}
	return "tutorial/index.html"
}

func (c *App) currentness(t tab) string {
	if t == c.tab {
		return "page"
	}
	return "false"
}
