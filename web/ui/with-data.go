package ui

import "github.com/inkling-nn/inkling/web/figure"

// WithData gives a figure the images that its data attribute names, and hides it until they have come.
type WithData struct {
	figureBody
	images *DataChooser
}

func withData(kind FigureKind) FigureKind {
	body := kind.body
	kind.body = func(f *Figure) figureBody { return &WithData{body(f), &DataChooser{shared: f.shared}} }
	return kind
}

func (c *WithData) configure(before figure.Attributes) error {
	if source := c.images.attributes["data"]; source != before["data"] {
		c.images.open(source)
	}
	return c.figureBody.configure(before)
}

func (c *WithData) lacking() bool  { return c.images.busy || c.images.err != nil }
func (c *WithData) ready() bool    { return !c.lacking() && c.figureBody.ready() }
func (c *WithData) memory() memory { return memory{&c.images.data, c.figureBody.memory()} }
