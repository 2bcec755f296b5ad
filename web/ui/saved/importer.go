package saved

import (
	"cmp"
	"strings"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Importer is the card that opens a model file, and asks for what the file does not say.
type Importer struct {
	library  *models.Library
	importer *models.Importer
	attempt  *models.Attempt // blank if there is none
}

type hint struct {
	name  string
	label words.Phrase
}

var numberHints = []hint{{"mean", "Mean"}, {"deviation", "Deviation"}}

// Compute is called by Vugu before each render.
func (c *Importer) Compute() {
	if c.attempt = c.importer.Attempt(); c.attempt == nil {
		c.attempt = &models.Attempt{Hints: map[string]string{}}
	}
}

func (c *Importer) openFile(event vugu.DOMEvent) {
	if path := widget.ValueOf(event); path != "" { // a browser gives it as C:\fakepath\NAME
		c.importer.OpenFile("open-model", path[strings.LastIndex(path, `\`)+1:])
	}
}

func (c *Importer) takesHints() bool {
	return c.attempt.Bare || c.attempt.Unnamed || c.attempt.Network != nil
}
func (c *Importer) inverts() bool { return c.attempt.Hints["invert"] == "true" }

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

func (c *Importer) status() string {
	switch {
	case c.attempt.Busy:
		return tr("Opening…")
	case c.attempt.Network == nil:
		return ""
	}
	n := c.attempt.Network
	data, suited := c.library.TestImages(n, protocol.Data{})
	if !suited {
		return tr("Opened.") + " " + widget.Unscored(n.Info.Classes) + " " + tr("Open images of its classes below.")
	}
	score := c.library.Score(n.Info, data)
	switch {
	case score.Err != nil || !n.Loaded():
		return tr("Opened.") // the network's own card has the error, and can try again
	case score.Whole.Total == 0:
		return tr("Opened. Testing it on %s…", cmp.Or(data.Name, "MNIST"))
	case data.ID != "":
		const verdict = "It scores %s on %s. If that is too low, it was probably trained on inputs scaled in another way."
		return tr(verdict, words.ExactPercent(score.Whole.Accuracy), data.Name)
	}
	const verdict = "It reads %s of MNIST’s test images. If that is too few, it was probably trained on inputs scaled in another way."
	return tr(verdict, words.ExactPercent(score.Whole.Accuracy))
}
