package ui

import (
	"fmt"
	"path"
	"strings"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/web/protocol"
)

// Importer opens a model file, and lets the reader say what the file does not.
type Importer struct {
	*shared
	source, name string
	hints        map[string]string // as typed
	bare         bool              // the file needs its layers to be given
	opened       *model
	busy         bool
	err          error
}

var hintFields = []field{{"mean", "Mean"}, {"deviation", "Deviation"}}

func (c *Importer) openFile(event vugu.DOMEvent) {
	if name := event.PropString("target", "value"); name != "" {
		c.open("input:open-model", name[strings.LastIndex(name, `\`)+1:])
	}
}

func (c *Importer) openURL(address string) {
	address = strings.TrimSpace(address)
	name, _, _ := strings.Cut(address, "?")
	c.open(address, path.Base(name))
}

func (c *Importer) open(source, name string) {
	c.source, c.name, c.hints, c.bare, c.opened = source, shorten(strings.TrimSuffix(name, path.Ext(name)), maxName), map[string]string{}, false, nil
	c.apply()
}

// apply opens the file with the hints. If that fails, nothing changes.
func (c *Importer) apply() {
	source := c.source
	c.busy, c.err = true, nil
	c.background(func() {
		info, _, err := callHub[protocol.ModelInfo](c.hub, "load", map[string]any{"source": source, "hints": c.hints}, nil, nil)
		if source != c.source {
			return
		}
		if c.busy, c.err = false, err; err != nil {
			c.bare = c.bare || protocol.Describe(err).Option == "layers"
			return
		}
		if c.opened == nil || c.opened.deleted {
			c.opened = &model{key: newName(), name: c.name}
		}
		c.hints["mean"], c.hints["deviation"], c.hints["invert"] = fmt.Sprint(info.Mean), fmt.Sprint(info.Deviation), fmt.Sprint(info.Invert)
		c.opened.info = info
		c.use(c.opened)
		c.keep(c.opened, info.ID)
		c.test(c.opened)
	})
}

// usual applies the scaling that most PyTorch code has.
func (c *Importer) usual() {
	c.hints["mean"], c.hints["deviation"] = "0.1307", "0.3081"
	c.apply()
}

func (c *Importer) submit(event vugu.DOMEvent) {
	event.PreventDefault()
	c.apply()
}

func (c *Importer) status() string {
	switch {
	case c.busy:
		return tr("Opening…")
	case c.opened == nil:
		return ""
	case c.opened.score.Total == 0:
		return tr("Opened. Testing it on MNIST…")
	}
	return tr("It reads %s of MNIST’s test images. If that is too few, it was probably trained on inputs scaled in another way.", exactPercent(c.opened.score.Accuracy))
}
