package ui

import (
	"encoding/json"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/protocol"
)

// DataChooser opens the reader's own images, in place of MNIST.
type DataChooser struct {
	*shared
	source   string // of the latest request: URLs, "input:HOOK", or nothing for MNIST
	requests int
	busy     bool
	progress protocol.Download
	err      error
}

// open keeps the images that are in use until the new ones have been read.
func (c *DataChooser) open(source string) {
	if source = strings.TrimSpace(source); strings.EqualFold(source, "mnist") {
		source = ""
	}
	c.requests++
	mine := c.requests
	if c.source, c.busy, c.progress, c.err = source, source != "", (protocol.Download{}), nil; source == "" {
		c.useData(protocol.Data{}, "")
		return
	}
	c.background(func() {
		args := map[string]any{"source": source, "folder": source == "input:open-folder"}
		data, _, err := callHub[protocol.Data](c.hub, "loadData", args, nil, func(_ string, event protocol.Message) {
			if json.Unmarshal(event.JSON, &c.progress) == nil {
				c.refresh()
			}
		})
		if mine != c.requests {
			return
		}
		if c.busy, c.err = false, err; err == nil {
			c.useData(data, pick(strings.HasPrefix(source, "input:"), "", source))
		}
	})
}

func (c *DataChooser) retry() { c.open(c.source) }

func (c *DataChooser) status() string {
	source := c.data.Source()
	train, test := count(source.Len(dataset.Train)), count(source.Len(dataset.Test))
	switch {
	case c.busy:
		return tr("Reading the images: %d%%", 100*c.progress.Done/max(c.progress.Total, 1))
	case c.data.Whole:
		return tr("%s: %s to train on, and %s set aside to test.", c.data.Name, train, test)
	}
	return tr("%s: %s to train on, and %s to test.", c.dataName(), train, test)
}

func (s *shared) dataName() string { return pick(s.data.ID == "", "MNIST", s.data.Name) }

func (s *shared) useData(data protocol.Data, address string) {
	s.dataAddress = address
	if s.data != data {
		s.data = data
		for _, changed := range s.onData {
			changed()
		}
	}
}
