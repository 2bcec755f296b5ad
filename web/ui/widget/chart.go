package widget

import (
	"strings"

	"github.com/inkling-nn/inkling/web/chart"
)

// Chart draws a chart.
type Chart struct{ *chart.Chart }

func (c *Chart) description() string { return c.Title + ". " + c.Summary }

func (c *Chart) overflow() string {
	if c.Clipped {
		return "hidden"
	}
	return "visible"
}

// labelOffset puts a level's label below a high line, and above a low one.
func labelOffset(level float64) string {
	if level > 50 {
		return "1.3em"
	}
	return "-0.35em"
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
