// Package saved is the view of what the user has made and opened.
package saved

import (
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Deps is what the view needs.
type Deps struct {
	Hub     protocol.Caller
	Loop    tasks.Loop
	Library *models.Library
	Images  *models.Images
	ShowRun func(*models.Network) // in the Train view
}

// View is the Saved view.
type View struct {
	Deps
	Toast *Toast // for the other views

	details  *Details
	importer *Importer
}

// New returns the Saved view. From now on it opens the models that are chosen or dropped, whichever view is showing.
func New(deps Deps) *View {
	importer := models.NewImporter(deps.Library)
	shared := opening{library: deps.Library, importer: importer}
	c := &View{Deps: deps, Toast: &Toast{opening: shared}, details: &Details{Deps: deps}, importer: &Importer{opening: shared}}
	deps.Loop.Go(importer.TakeFiles)
	return c
}

// Open looks for other tabs' work, in case word of it has not come.
func (c *View) Open(string) {
	c.Toast.muted = true
	c.Library.Recheck()
}

// Close leaves it to the toast to tell of the next model.
func (c *View) Close() { c.Toast.muted = false }

// Update has the chosen images fetched, if they came by a URL.
func (c *View) Update() { c.Images.Fetch() }

// Reword has nothing to do, since all is worded as it is rendered.
func (c *View) Reword() {}

// Query is empty, since nothing here could be shared by a link.
func (c *View) Query() string { return "" }
