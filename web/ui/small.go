package ui

import (
	"fmt"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/protocol"
)

// Problem shows an error, with a Retry button if trying again may help.
type Problem struct {
	Err   error
	Retry func()
}

func (c *Problem) canRetry() bool {
	return c.Err != nil && c.Retry != nil && protocol.Describe(c.Err).Retry
}

// Pixels shows a bitmap, enlarged without smoothing.
type Pixels struct {
	Bitmap *bitmap
	Label  string // for screen readers; empty if the text around it says enough
}

// Address is a field for a URL.
type Address struct {
	Hook, Label string
	Open        func(url string)
	typed       string
}

func (c *Address) submit(event vugu.DOMEvent) {
	event.PreventDefault()
	c.Open(c.typed)
}

// Chart draws a chart.
type Chart struct{ *chart.Chart }

// Comparison is a table of accuracies before and after a change.
type Comparison struct {
	Caption string
	Rows    []comparison
}

type comparison struct{ images, before, after string }

func compare(before, after *model) []comparison {
	text := func(s protocol.Score, decimals int) string {
		return pick(s.Total == 0, "…", fmt.Sprintf("%.*f%%", decimals, 100*s.Accuracy))
	}
	return []comparison{
		{tr("First %s", count(protocol.SampleSize)), text(before.sample, 1), text(after.sample, 1)},
		{tr("All 10,000"), text(before.score, 2), text(after.score, 2)},
	}
}
