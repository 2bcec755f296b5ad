package saved

import (
	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Importer is the card that opens a model, says what was worked out, and takes hints in place of that.
type Importer struct {
	opening
	revealed moment // the last that the card was scrolled to
}

// moment is the start or the end of an attempt.
type moment struct {
	attempt *models.Attempt
	busy    bool
}

type hint struct {
	name  string
	label words.Phrase
}

var numberHints = []hint{{"mean", "Mean"}, {"deviation", "Deviation"}}

const kinds words.Phrase = "Or drop it anywhere on the page. It may be from Keras, PyTorch or TensorFlow.js, " +
	"or be ONNX, safetensors or Nielsen’s JSON. If it has several files, choose them all."

// Compute is called by Vugu before each render.
func (c *Importer) Compute() { c.update() }

// reveal scrolls to the card as an attempt begins and ends, since a model can be dropped far from it.
func (c *Importer) reveal(card js.Value) {
	if now := (moment{c.attempt, c.attempt.Busy()}); c.attempt.File != "" && now != c.revealed {
		c.revealed = now
		scroll := card.Get("scrollIntoView").Call("bind", card, widget.Global("JSON").Call("parse", `{"block": "nearest"}`))
		widget.Global("requestAnimationFrame").Invoke(scroll) // by when the card has its new height
	}
}

func (c *Importer) takesHints() bool { return c.attempt.Unclear || c.attempt.Network != nil }
func (c *Importer) inverts() bool    { return c.attempt.Hints["invert"] == "true" }

func (c *Importer) isOpen() bool {
	return c.attempt.Network != nil && c.attempt.Network.Loaded() && !c.attempt.Busy()
}

func (c *Importer) layers() string {
	if !c.isOpen() {
		return ""
	}
	return c.attempt.Network.Info.Layers
}

func (c *Importer) inputs() string {
	if !c.isOpen() {
		return ""
	}
	return scaling(c.attempt.Network.Info)
}

// outcome is the status, and what to do if there are no images to score the network on.
func (c *Importer) outcome() string {
	if c.isOpen() {
		if _, suited := c.library.TestImages(c.attempt.Network, protocol.Data{}); !suited {
			return c.status() + " " + tr("Open images of its classes below.")
		}
	}
	return c.status()
}

func (c *Importer) setHint(name string, event vugu.DOMEvent) {
	c.attempt.Hints[name] = widget.ValueOf(event)
}

// applyUsual applies the scaling that most PyTorch code has.
func (c *Importer) applyUsual() {
	c.attempt.Hints["mean"], c.attempt.Hints["deviation"] = "0.1307", "0.3081"
	c.importer.Apply()
}

func (c *Importer) submit(event vugu.DOMEvent) {
	event.PreventDefault()
	c.importer.Apply()
}
