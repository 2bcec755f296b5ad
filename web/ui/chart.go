package ui

import (
	"fmt"

	"github.com/inkling-nn/inkling/web/chart"
)

// Chart is a line chart over the epochs of a run.
type Chart struct {
	Title  string
	Unit   string // of the y axis
	X, Y   chart.Axis
	Series []chart.Series
	Levels []level
}

// level is a labelled horizontal line.
type level struct {
	y     float64
	label string
}

func (c *Chart) left(x float64) string { return fmt.Sprintf("%.2f%%", 100*c.X.Share(x)) }
func (c *Chart) top(y float64) string  { return fmt.Sprintf("%.2f%%", 100-100*c.Y.Share(y)) }

// solid returns the series that end in a dot.
func (c *Chart) solid() (list []chart.Series) {
	for _, s := range c.Series {
		if !s.Dashed && len(s.Points) > 0 {
			list = append(list, s)
		}
	}
	return list
}

func last[T any](list []T) T { return list[len(list)-1] }
