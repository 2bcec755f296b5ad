// Package train shows a [runs.Board]: the settings, and the runs to compare. It is
// the app's Train view, and the train figure.
package train

import (
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/diagnostics"
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/tasks"
	diagnosticsview "github.com/inkling-nn/inkling/web/ui/diagnostics"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Deps is what the view needs.
type Deps struct {
	Hub     protocol.Caller
	Loop    tasks.Loop
	Board   *runs.Board
	Library *models.Library
	Images  *models.Images
}

// View is the Train view.
type View struct {
	Deps
	diagnostics *diagnosticsview.Fold
	attributes  figure.Attributes // nil in the app
	unfolded    bool              // every setting is in sight
	query       string            // as the address had it
}

// New returns the app's Train view.
func New(deps Deps) *View {
	profiler := &diagnostics.Profiler{Hub: deps.Hub, Loop: deps.Loop, Library: deps.Library, Images: deps.Images}
	return &View{Deps: deps, diagnostics: diagnosticsview.New(deps.Board, profiler)}
}

// Open follows the address.
func (c *View) Open(query string) {
	c.Board.Watched = true
	c.Board.Prepare()
	if c.Board.Open(query); query != "" {
		c.query, c.unfolded = query, c.unfolded || c.Board.Settings.Changed()
	}
}

// Close is called when another view is chosen.
func (c *View) Close() { c.Board.Watched = false }

// Update comes before each render.
func (c *View) Update() {
	c.Board.Update()
	c.unfolded = c.unfolded || !c.Board.Settings.Valid()
}

// Reword has nothing to do, since all is worded as it is rendered.
func (c *View) Reword() {}

// Query returns the settings, for the address. One that was not understood stays as it is.
func (c *View) Query() string {
	switch s := c.Board.Settings; {
	case s.AddressErr != nil:
		return c.query
	case c.Board.Chosen() == nil && !s.Changed() && s.Form["preset"] == preset.Default:
		return ""
	default:
		return s.Query()
	}
}

func (c *View) inApp() bool { return c.attributes == nil }

func (c *View) allows(control string) bool { return c.attributes.Allows(control) }

// offers reports whether the reader may change an option.
func (c *View) offers(option string) bool {
	return c.allows(option) && !c.Board.Settings.Locked(option) && option != c.Board.Settings.Sweep.Option
}

func (c *View) interruption() string {
	if r := c.Board.Interrupted(); r != nil {
		return r.Interruption()
	}
	return ""
}

func (c *View) canResume() bool { return c.Board.RoomObstacle() == "" && !c.Images.Busy }
