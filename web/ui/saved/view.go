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
	details  *Details
	importer *Importer
}

// New returns the Saved view.
func New(deps Deps) *View {
	return &View{deps, &Details{Deps: deps}, &Importer{library: deps.Library, importer: models.NewImporter(deps.Library)}}
}

// Open looks for other tabs' work, in case word of it has not come.
func (c *View) Open(string) { c.Library.Recheck() }

// Close has nothing to stop.
func (c *View) Close() {}

// Update has the chosen images fetched, if they came by a URL.
func (c *View) Update() { c.Images.Fetch() }

// Reword has nothing to do, since all is worded as it is rendered.
func (c *View) Reword() {}

// Query is empty, since nothing here could be shared by a link.
func (c *View) Query() string { return "" }
