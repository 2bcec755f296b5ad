// Package inside takes the chosen network apart. The app shows it as a [View] with a tab for
// each panel, and an embedded [Figure] is one panel.
package inside

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Deps is what the package needs from the page.
type Deps struct {
	Hub     protocol.Caller
	Loop    tasks.Loop
	Library *models.Library
	Pad     Pad

	// Images returns the images to score networks on. Nil means MNIST.
	Images func() protocol.Data
}

// Pad is where the digit comes from.
type Pad interface {
	Frame() *ink.Frame     // the chosen digit as the network sees it, or a blank
	Strokes() []ink.Stroke // of that digit
	OnRead(func())
	ShowImage(*ink.Frame)
}

// testImages returns the images on which it is fair to score a network, if there are any.
func (d Deps) testImages(n *models.Network) (protocol.Data, bool) {
	if d.Images == nil {
		return d.Library.TestImages(n, protocol.Data{})
	}
	return d.Library.TestImages(n, d.Images())
}

// panel shows one side of a subject. It is rendered only after it has been given one.
type panel interface {
	vugu.Builder
	show(*subject)

	// state returns a pointer to what the user has chosen in the panel, to be written or read as JSON.
	state() any
}

type tab struct {
	name  string // in the app's address
	show  string // as a figure
	label words.Phrase
	panel panel
}

func newTabs(deps Deps, inApp bool) []tab {
	return []tab{
		{"network", "network", "Network", &Anatomy{neuron: &Neuron{deps: deps}}},
		{"weights", "weights", "Weights", &Weights{neuron: &Neuron{deps: deps}, inApp: inApp}},
		{"evidence", "saliency", "Evidence", &Evidence{loop: deps.Loop}},
		{"mistakes", "mistakes", "Mistakes", newMistakes(deps, inApp)},
		{"backpropagation", "backprop", "Backpropagation", newBackprop(deps.Loop)},
		{"framing", "framing", "Framing", &Framing{}},
	}
}

// View keeps the panel of its open tab up to date with the chosen network and the pad.
type View struct {
	deps  Deps
	tabs  []tab
	tab   int
	named bool // the address names the tab
	open  bool

	subject *subject // nil until a network has been opened
	loads   tasks.Latest
	err     error

	watched map[*models.Network]bool // those in training that it has switched to once
}

// New returns the app's view, which does no work until it is opened.
func New(deps Deps) *View { return newView(deps, newTabs(deps, true)) }

func newView(deps Deps, tabs []tab) *View {
	c := &View{deps: deps, tabs: tabs, watched: map[*models.Network]bool{}}
	deps.Pad.OnRead(c.follow)
	deps.Library.OnChange(c.follow)
	return c
}

// Open shows the panel that a query names, or else the first.
func (c *View) Open(query string) {
	i := slices.IndexFunc(c.tabs, func(t tab) bool { return strings.EqualFold(t.name, query) })
	c.tab, c.named, c.open = max(i, 0), i >= 0, true
	c.watchTraining()
	c.redraw()
	c.follow()
}

// Close stops the view's work until it is opened again.
func (c *View) Close() { c.open = false }

// Query returns what follows "?" in the view's address.
func (c *View) Query() string {
	if !c.named {
		return ""
	}
	return c.tabs[c.tab].name
}

// Show names the figure that shows the same panel.
func (c *View) Show() string { return c.tabs[c.tab].show }

// Update has nothing to do before a render, since the view hears of each change.
func (c *View) Update() {}

// Reword tells the view that the language has changed.
func (c *View) Reword() { c.redraw() }

// redraw has the open panel worked out again.
func (c *View) redraw() {
	if c.open && c.subject != nil {
		c.panel().show(c.subject)
	}
}

// watchTraining chooses a network that is being trained, as that is the thing to watch. It does so once
// for each, so that the user can then choose another.
func (c *View) watchTraining() {
	for _, n := range c.deps.Library.Networks() {
		if n.Training && !c.watched[n] {
			c.watched[n] = true
			c.deps.Library.Choose(n)
		}
	}
}

func (c *View) follow() {
	if c.open {
		c.loads.Do(c.deps.Loop, c.load)
	}
}

// load makes the chosen network and the pad's digit the subject. It blocks.
func (c *View) load() {
	model := c.deps.Library.Current()
	if !model.Loaded() {
		return // the pad is loading it
	}
	next := subject{model: model, weights: model.Info}
	if c.subject != nil && c.subject.weights.ID == next.weights.ID {
		next.network = c.subject.network
	} else {
		defer c.deps.Library.Hold(next.weights.ID)()
		network, err := engine.Open(c.deps.Hub, next.weights.ID)
		superseded := model.Info.ID != next.weights.ID
		if c.deps.Library.Current() != model || err != nil && superseded {
			return // that change has asked for another load
		}
		if c.err = err; err != nil {
			c.subject = nil
			return
		}
		next.network = network.Folded()
	}
	next.frame, next.strokes = *c.deps.Pad.Frame(), c.deps.Pad.Strokes()
	if c.subject == nil || !c.subject.same(&next) {
		next.trace = next.network.Trace(next.frame[:])
		c.subject = &next
		c.redraw()
	}
}

func (c *View) panel() panel     { return c.tabs[c.tab].panel }
func (c *View) hasTabs() bool    { return len(c.tabs) > 1 }
func (c *View) hasSubject() bool { return c.subject != nil }

func (c *View) ariaCurrent(tab int) string {
	if tab == c.tab {
		return "page"
	}
	return "false"
}

// Figure is one panel, as the body of an embedded figure.
type Figure struct{ *View }

// NewFigure returns the figure that a show attribute names, or nil if it is no panel.
func NewFigure(deps Deps, show string) *Figure {
	for _, t := range newTabs(deps, false) {
		if t.show == show {
			return &Figure{newView(deps, []tab{t})}
		}
	}
	return nil
}

// Controls names what an author may list in the attribute of that name. A panel has nothing to list.
func (c *Figure) Controls() []string { return nil }

// Configure takes a figure's attributes. A panel has none of its own.
func (c *Figure) Configure(_, _ figure.Attributes) error { return nil }

// State returns what the user has chosen, for JSON.
func (c *Figure) State() any { return c.panel().state() }

// Restore takes the JSON of an earlier figure's State. Call it before Start.
func (c *Figure) Restore(state []byte) error { return json.Unmarshal(state, c.panel().state()) }

// Start has the figure follow the chosen network and the pad.
func (c *Figure) Start() {
	c.open = true
	c.follow()
}

// Ready reports whether the figure has a network to show.
func (c *Figure) Ready() bool { return c.hasSubject() }

// ImagesChanged tells the figure that [Deps.Images] gives other images.
func (c *Figure) ImagesChanged() { c.redraw() }
