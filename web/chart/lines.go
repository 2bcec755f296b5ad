package chart

import "fmt"

// Chart is curves and dots on two axes.
type Chart struct {
	Title   string
	Summary string // what it shows, in words, for those who cannot see it
	XLabel  string
	Unit    string // of the y axis
	X, Y    Axis
	Series  []Series
	Dots    []Dot
	Spans   []Span
	Levels  []Level
	Clipped bool // the series may leave the axes

	Epochs    bool      // x is in epochs, and the readout stops only at whole ones
	Format    string    // of a value in the readout; "%.3g" if empty
	Columns   [2]string // what the readout calls the solid and the dashed series
	NamesEnds bool      // the series are named in the right margin
}

// Dot is a marked point.
type Dot struct {
	Point
	Class string
}

// Span is an upright range at an x, such as the spread over seeds. It is cut off at the chart's edges.
type Span struct {
	X, Low, High float64
	Class        string
}

// Level is a labelled horizontal line.
type Level struct {
	Y     float64
	Label string
}

// Left returns where x lies, as a percentage of the width.
func (c *Chart) Left(x float64) string { return percent(c.X.Share(x)) }

// Top returns where y lies, as a percentage of the height. What is off the chart lies at its edge.
func (c *Chart) Top(y float64) string { return percent(1 - max(0, min(c.Y.Share(y), 1))) }

func percent(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) }

func (c *Chart) holds(p Point) bool {
	x, y := c.X.Share(p[0]), c.Y.Share(p[1])
	return min(x, y) >= -slack && max(x, y) <= 1+slack
}

// Mark adds a dot, unless it is off the chart.
func (c *Chart) Mark(p Point, class string) {
	if c.holds(p) {
		c.Dots = append(c.Dots, Dot{p, class})
	}
}

// MarkEnds puts a dot at the end of each solid series.
func (c *Chart) MarkEnds() {
	for _, s := range c.Series {
		if !s.Dashed && len(s.Points) > 0 {
			c.Mark(s.last(), s.Class)
		}
	}
}

// Plot adds the curve of a function across the chart.
func (c *Chart) Plot(class string, dashed bool, f func(x float64) float64) {
	const pieces = 240
	s := Series{Class: class, Dashed: dashed}
	for i := range pieces + 1 {
		x := c.X.Min + (c.X.Max-c.X.Min)*float64(i)/pieces
		s.Points = append(s.Points, Point{x, f(x)})
	}
	c.Series = append(c.Series, s)
}
