package images

import (
	"encoding/json"

	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/figureview"
)

// Supplier gives a figure's body the images that its data attribute names, and hides it until they have come.
type Supplier struct {
	figureview.Body
	Images *models.Images
}

// Configure implements [figureview.Body].
func (c *Supplier) Configure(now, before figure.Attributes) error {
	if now["data"] != before["data"] {
		c.Images.Choose(protocol.Source{Address: models.DataAddress(now["data"])})
	}
	return c.Body.Configure(now, before)
}

// Compute is called by Vugu before each render.
func (c *Supplier) Compute() { c.Images.Fetch() }

// Ready implements [figureview.Body].
func (c *Supplier) Ready() bool { return !c.Images.Missing() && c.Body.Ready() }

type state[Body any] struct {
	Opened []models.Opened
	Body   Body
}

// State implements [figureview.Body].
func (c *Supplier) State() any { return state[any]{c.Images.Opened(), c.Body.State()} }

// Restore implements [figureview.Body].
func (c *Supplier) Restore(text []byte) error {
	var s state[json.RawMessage]
	if err := json.Unmarshal(text, &s); err != nil {
		return err
	}
	c.Images.Restore(s.Opened)
	return c.Body.Restore(s.Body)
}

// Supply gives a body the images of its data attribute, if its kind has one. Such a body has a method ImagesChanged.
func Supply(body figureview.Body, kind figure.Kind, chosen *models.Images) figureview.Body {
	if !kind.Data {
		return body
	}
	chosen.OnChange(body.(interface{ ImagesChanged() }).ImagesChanged)
	return &Supplier{Body: body, Images: chosen}
}
