package sweep

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/words"
)

const (
	// axisLetters is about how many characters fit along the x axis on a phone.
	axisLetters = 38

	// logRatio is the ratio of the largest value to the smallest from which the x axis is logarithmic.
	logRatio = 20
)

// Chart returns validation accuracy against the value: a dot for each run, a bar for the spread over seeds, and
// where the values are numbers a line through the means. A run that has diverged or failed lies on the floor.
func (r Results) Chart(xLabel string) *chart.Chart {
	c := &chart.Chart{Title: words.Say("Validation accuracy"), XLabel: xLabel, Unit: "%", Y: r.yAxis()}
	var places []float64
	c.X, places = r.xAxis()
	means := chart.Series{Class: "swept"}
	for i, row := range r.Rows {
		x := places[i]
		if row.Count > 1 {
			c.Spans = append(c.Spans, chart.Span{X: x, Low: 100 * row.Low, High: 100 * row.High, Class: "swept"})
		}
		if row.Count > 0 && r.isOrdered() {
			means.Points = append(means.Points, chart.Point{x, 100 * row.Mean})
		}
		for _, run := range row.Runs {
			switch {
			case run.State == Finished && run.Index != r.Best:
				c.Mark(chart.Point{x, 100 * run.Validation}, "swept")
			case run.State == Diverged || run.State == Failed:
				c.Mark(chart.Point{x, c.Y.Min}, "large lost")
			}
		}
	}
	if r.Best >= 0 { // last, so that no other dot covers it
		c.Mark(chart.Point{places[r.BestRow], 100 * r.Rows[r.BestRow].High}, "large best")
	}
	c.Series = []chart.Series{means}
	return c
}

// isOrdered reports whether one value is more than another. Seeds are only names.
func (r Results) isOrdered() bool { return isNumeric(r.Option) && r.Option != "seed" }

func (r Results) yAxis() chart.Axis {
	all := spreadOf(r.runs)
	switch {
	case all.Count == 0:
		return chart.NewAxis(0, 100, 1, 5)
	case r.Count(Diverged, Failed) > 0:
		all.Low = 0
	}
	const margin = 0.1 // in points, so that equal results have an axis too
	return chart.NewAxis(max(100*all.Low-margin, 0), min(100*all.High+margin, 100), 0.1, 5)
}

// xAxis returns the axis, and each row's place on it.
func (r Results) xAxis() (axis chart.Axis, places []float64) {
	for _, row := range r.Rows {
		places = append(places, number(row.Value))
	}
	low, high := places[0], places[len(places)-1]
	switch {
	case !r.isOrdered() || len(places) == 1 || low == 0 && high >= logRatio*places[1]: // zero has no logarithm
		for i := range places {
			places[i] = float64(i)
		}
		axis = chart.Axis{Min: -0.5, Max: float64(len(places)) - 0.5}
	case low > 0 && high >= logRatio*low:
		margin := math.Pow(high/low, 0.07)
		axis = chart.Axis{Min: low / margin, Max: high * margin, Log: true}
	default:
		margin := 0.07 * (high - low)
		axis = chart.Axis{Min: low - margin, Max: high + margin}
	}
	free := math.Inf(-1) // where the last label ends, as a share of the axis
	for i, x := range places {
		label := cmp.Or(r.Key(i), r.Rows[i].Value)
		if half := float64(len(label)+1) / 2 / axisLetters; axis.Share(x)-half >= free {
			axis.Named, free = append(axis.Named, chart.Tick{At: x, Label: label}), axis.Share(x)+half
		}
	}
	return axis, places
}

// Key returns the letter that stands for a row on the chart, if the values are too long for that.
func (r Results) Key(row int) string {
	isLong := func(row Row) bool { return (len(row.Value)+1)*len(r.Rows) > axisLetters }
	if isNumeric(r.Option) || !slices.ContainsFunc(r.Rows, isLong) {
		return ""
	}
	return strings.Repeat(string(rune('A'+row%26)), 1+row/26)
}
