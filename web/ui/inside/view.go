// Package inside takes the chosen network apart. The app shows it as a [View] with a tab for
// each panel, and an embedded [Figure] is one panel.
package inside

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/ui/convolution"
	"github.com/inkling-nn/inkling/web/ui/diagram"
	"github.com/inkling-nn/inkling/web/ui/features"
	"github.com/inkling-nn/inkling/web/ui/fool"
	"github.com/inkling-nn/inkling/web/ui/mapview"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// The groups of panels.
const (
	reads  words.Phrase = "How it reads"
	learns words.Phrase = "What it learns"
	fails  words.Phrase = "Where it fails"
)

type tab struct {
	group words.Phrase
	name  string // in the app's address
	show  string // as a figure
	label words.Phrase
	panel panel.Panel
}

// newTabs lists the panels. Those of a group stand together.
func newTabs(deps panel.Deps, inApp bool) []tab {
	return []tab{
		{reads, "network", "network", "Network", diagram.New(deps)},
		{reads, "convolution", "convolution", "Convolution", convolution.New(deps)},
		{reads, "evidence", "saliency", "Evidence", &Evidence{loop: deps.Loop}},
		{reads, "framing", "framing", "Framing", &Framing{}},
		{learns, "weights", "weights", "Weights", newWeights(deps, inApp)},
		{learns, "features", "features", "Features", features.New(deps)},
		{learns, "map", "map", "Map", mapview.New(deps)},
		{learns, "backpropagation", "backprop", "Backpropagation", newBackprop(deps.Loop)},
		{fails, "mistakes", "mistakes", "Mistakes", newMistakes(deps, inApp)},
		{fails, "fool", "fool", "Fool it", fool.New(deps)},
	}
}

// View keeps the panel of its open tab up to date with the chosen network and the pad.
type View struct {
	deps  panel.Deps
	tabs  []tab
	tab   int
	named bool // the address names the tab
	open  bool

	subject *panel.Subject // nil until a network has been opened
	loads   tasks.Latest
	err     error

	watched map[*models.Network]bool // those in training that it has switched to once
}

// New returns the app's view, which does no work until it is opened.
func New(deps panel.Deps) *View { return newView(deps, newTabs(deps, true)) }

func newView(deps panel.Deps, tabs []tab) *View {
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
		c.panel().Show(c.subject)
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
	next := panel.Subject{Model: model, Weights: model.Info}
	if c.subject != nil && c.subject.Weights.ID == next.Weights.ID {
		next.Network = c.subject.Network
	} else {
		defer c.deps.Library.Hold(next.Weights.ID)()
		network, err := panel.Open(c.deps.Hub, next.Weights.ID)
		superseded := model.Info.ID != next.Weights.ID
		if c.deps.Library.Current() != model || err != nil && superseded {
			return // that change has asked for another load
		}
		if c.err = err; err != nil {
			c.subject = nil
			return
		}
		next.Network = network
	}
	next.Frame = *c.deps.Pad.Frame()
	if _, needed := c.panel().(*Framing); needed { // they take a while to parse
		next.Strokes = c.deps.Pad.Strokes()
	}
	if c.subject == nil || !c.subject.Same(&next) {
		next.Trace = next.Network.Trace(next.Frame[:])
		c.subject = &next
		c.redraw()
	}
}

func (c *View) panel() panel.Panel { return c.tabs[c.tab].panel }
func (c *View) hasTabs() bool      { return len(c.tabs) > 1 }
func (c *View) hasSubject() bool   { return c.subject != nil }

// groups returns a tab of each group: the open one, or else the group's first.
func (c *View) groups() (tabs []tab) {
	for i, t := range c.tabs {
		if i == 0 || t.group != c.tabs[i-1].group {
			tabs = append(tabs, t)
		} else if i == c.tab {
			tabs[len(tabs)-1] = t
		}
	}
	return tabs
}

func (c *View) inOpenGroup(t tab) bool { return t.group == c.tabs[c.tab].group }

// ariaCurrent returns value for the open tab.
func (c *View) ariaCurrent(t tab, value string) string {
	if t.name == c.tabs[c.tab].name {
		return value
	}
	return "false"
}

// Figure is one panel, as the body of an embedded figure.
type Figure struct{ *View }

// NewFigure returns the figure that a show attribute names, or nil if it is no panel.
func NewFigure(deps panel.Deps, show string) *Figure {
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
func (c *Figure) State() any { return c.panel().State() }

// Restore takes the JSON of an earlier figure's State. Call it before Start.
func (c *Figure) Restore(state []byte) error { return json.Unmarshal(state, c.panel().State()) }

// Start has the figure follow the chosen network and the pad.
func (c *Figure) Start() {
	c.open = true
	c.follow()
}

// Ready reports whether the figure has a network to show.
func (c *Figure) Ready() bool { return c.hasSubject() }

// ImagesChanged tells the figure that [panel.Deps.Images] gives other images.
func (c *Figure) ImagesChanged() { c.redraw() }
