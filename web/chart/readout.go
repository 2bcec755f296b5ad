package chart

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkling-nn/inkling/web/words"
)

// Readout is the values of a chart's named series at one x.
type Readout struct {
	X       float64
	Heading string
	Rows    []Row
	Dots    []Dot // on the curves
}

// Row is the values of the series that have one name. Either may be empty.
type Row struct {
	Name, Class   string
	Solid, Dashed string
}

// Readable reports whether the chart has anything for a readout.
func (c *Chart) Readable() bool {
	return slices.ContainsFunc(c.Series, func(s Series) bool { return s.Name != "" && len(s.Points) > 0 })
}

// Nearest returns the x of the named point that is nearest to a share of the chart's width, or NaN if there is none.
func (c *Chart) Nearest(share float64) float64 {
	return c.closest(func(x float64) float64 { return math.Abs(c.X.Share(x) - share) })
}

// Next returns the x of the first named point beyond another, in the direction 1 or −1. At the end, it stays.
func (c *Chart) Next(from, direction float64) float64 {
	next := c.closest(func(x float64) float64 {
		if ahead := (x - from) * direction; ahead > 0 {
			return ahead
		}
		return math.Inf(1)
	})
	if math.IsNaN(next) {
		return from
	}
	return next
}

func (c *Chart) closest(distance func(x float64) float64) float64 {
	best, least := math.NaN(), math.Inf(1)
	for _, s := range c.Series {
		for _, p := range s.Points {
			if d := distance(p[0]); d < least && s.Name != "" && (!c.Epochs || p[0] == math.Floor(p[0])) {
				best, least = p[0], d
			}
		}
	}
	return best
}

// Read returns the readout at an x. It has no rows if no named series has a point there.
func (c *Chart) Read(x float64) Readout {
	r := Readout{X: x, Heading: c.X.Label(x)}
	if c.Epochs {
		r.Heading = words.Say("Epoch %s", words.Count(int(x)))
	}
	for _, s := range c.Series {
		i := slices.IndexFunc(s.Points, func(p Point) bool { return p[0] == x })
		if i < 0 || s.Name == "" {
			continue
		}
		if len(r.Rows) == 0 || r.Rows[len(r.Rows)-1].Name != s.Name {
			r.Rows = append(r.Rows, Row{Name: s.Name, Class: s.Class})
		}
		row, p := &r.Rows[len(r.Rows)-1], s.Points[i]
		if s.Dashed {
			row.Dashed = c.value(p[1])
			continue
		}
		if row.Solid = c.value(p[1]); c.holds(p) {
			r.Dots = append(r.Dots, Dot{p, s.Class})
		}
	}
	return r
}

func (c *Chart) value(y float64) string { return words.Number(cmp.Or(c.Format, "%.3g"), y) + c.Unit }

// Spoken returns a readout of the chart as one line of text.
func (c *Chart) Spoken(r Readout) string {
	text := r.Heading
	for _, row := range r.Rows {
		text += "; " + row.Name + ":"
		for i, value := range []string{row.Solid, row.Dashed} {
			if value != "" && c.Columns[i] != "" {
				text += " " + c.Columns[i]
			}
			if value != "" {
				text += " " + value
			}
		}
	}
	return text
}
