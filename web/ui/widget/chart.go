package widget

import (
	"math"
	"strings"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/web/chart"
)

// Chart draws a chart. If its series have names, it reads them out under the pointer, or where the arrow keys lead.
type Chart struct {
	*chart.Chart

	reading bool
	readout chart.Readout
}

// Compute is called by Vugu before each render.
func (c *Chart) Compute() {
	if c.readout = (chart.Readout{X: c.readout.X}); c.reading {
		c.readout = c.Read(c.readout.X)
	}
}

func (c *Chart) showsReadout() bool { return len(c.readout.Rows) > 0 }

// readoutClass puts the readout above the chart, clear of the curves and of a finger. One that is too
// long for that hangs down over the chart, on the side that is away from the pointer.
func (c *Chart) readoutClass() string {
	const mostAbove = 8
	switch {
	case len(c.readout.Rows) <= mostAbove:
		return "readout"
	case c.X.Share(c.readout.X) > 0.5:
		return "readout long left"
	}
	return "readout long"
}

func (c *Chart) dots() []chart.Dot { return append(c.readout.Dots, c.Dots...) }

func (c *Chart) readAt(x float64) {
	if c.reading = !math.IsNaN(x); c.reading {
		c.readout.X = x
	}
}

func (c *Chart) point(event vugu.DOMEvent) {
	c.readAt(c.Nearest(event.PropFloat64("offsetX") / event.PropFloat64("target", "clientWidth")))
}

// leave keeps what a finger has tapped, until the chart loses the focus.
func (c *Chart) leave(event vugu.DOMEvent) {
	c.reading = c.reading && event.PropString("pointerType") == "touch"
}

func (c *Chart) focus() {
	if !c.reading {
		c.readAt(c.Nearest(1))
	}
}

func (c *Chart) press(event vugu.DOMEvent) {
	if event.PropBool("altKey") || event.PropBool("metaKey") {
		return
	}
	switch event.PropString("key") {
	case "ArrowLeft", "ArrowDown":
		c.readAt(c.Next(c.readout.X, -1))
	case "ArrowRight", "ArrowUp":
		c.readAt(c.Next(c.readout.X, 1))
	case "Home":
		c.readAt(c.Nearest(0))
	case "End":
		c.readAt(c.Nearest(1))
	case "Escape":
		c.reading = false
		return
	default:
		return
	}
	event.PreventDefault()
}

func (c *Chart) description() string { return c.Title + ". " + c.Summary }

func (c *Chart) overflow() string {
	if c.Clipped {
		return "hidden"
	}
	return "visible"
}

func lineClass(s chart.Series) string {
	if s.Dashed {
		return s.Class + " dashed"
	}
	return s.Class
}

func dotRadius(class string) string {
	if strings.Contains(class, "large") {
		return "0.375em"
	}
	return "0.22em"
}
