package saved

import (
	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/ui/page"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Shelf has a tile for each network.
type Shelf struct {
	Library *models.Library

	dates    js.Value // an Intl.DateTimeFormat
	language string   // of dates
}

// Compute is called by Vugu before each render.
func (c *Shelf) Compute() {
	if c.language != words.Language() {
		c.language = words.Language()
		style := widget.Global("JSON").Call("parse", `{"dateStyle": "medium", "timeStyle": "short"}`)
		c.dates = widget.Global("Intl").Get("DateTimeFormat").New(page.Tag(c.language), style)
	}
}

func (c *Shelf) date(n *models.Network) string {
	if n.Shipped {
		return tr("Comes with Inkling")
	}
	return c.dates.Call("format", float64(n.Created)).String()
}

// accuracy is that on MNIST, or else on the test part of the images that the network learned from.
func accuracy(n *models.Network) string {
	switch {
	case n.Run != nil && n.Run.Accuracy != nil && runs.HasFewTests(n.Run):
		return tr("%s on only %s of %s", words.Percent(*n.Run.Accuracy), words.Images(*n.Run.Tests), n.Run.Data)
	case n.Run != nil && n.Run.Data != "" && n.Run.Accuracy != nil:
		return tr("%s on %s", words.Percent(*n.Run.Accuracy), n.Run.Data)
	case n.Accuracy != nil:
		return tr("%s on %s", words.Percent(*n.Accuracy), "MNIST")
	}
	return ""
}
