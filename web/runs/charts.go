package runs

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/words"
)

// A run whose error or loss is so many times the typical run's first leaves the chart. A log scale has room for more.
const wildRatio, wildLogRatio = 5, 1000

// tameError is an error, in percent, that always has a place on the chart.
const tameError = 20

// EpochChart returns an empty chart whose x axis has room for some epochs.
func EpochChart(title string, epochs int) *chart.Chart {
	return &chart.Chart{
		Title: title, XLabel: words.Say("epochs (passes through the images)"),
		X: chart.NewAxis(0, float64(epochs), 1, 6), Epochs: true,
	}
}

// Length returns how many epochs the run has or is to have.
func (r *Run) Length() int { return max(r.Record().Epochs, r.Origin().Epochs()) }

// Charts returns the charts of accuracy and of loss. On a log scale, the first is of the error.
func (b *Board) Charts() [2]*chart.Chart {
	runs, epochs := b.Plotted(), 0
	for _, r := range runs {
		epochs = max(epochs, r.Length())
	}
	epochs = cmp.Or(epochs, b.Settings.Recipe.Epochs)
	charts := [2]*chart.Chart{b.accuracyChart(runs, epochs), b.lossChart(runs, epochs)}
	for _, c := range charts {
		c.Columns = [2]string{words.Say("held out"), words.Say("training")}
		c.Clip()
		c.MarkEnds()
	}
	return charts
}

func (b *Board) accuracyChart(runs []*Run, epochs int) *chart.Chart {
	c := EpochChart(words.Say("Accuracy"), epochs)
	c.Unit, c.Format, c.Levels = "%", "%.1f", b.Baselines.levels(b.LogScale)
	var errors [][]chart.Series
	for _, r := range runs {
		errors = append(errors, r.accuracyCurves(asError))
		if n := len(r.Record().History); n > 0 && r.Accuracy() != "" {
			c.Summary += words.Say("Run %d is at %s after %s.", r.Record().Number, r.Accuracy(), words.Epochs(n)) + " "
		}
	}
	if b.LogScale {
		c.Title, c.Series = words.Say("Error (100% − accuracy)"), slices.Concat(errors...)
		if c.Summary != "" {
			c.Summary = words.Say("Accuracy") + ": " + c.Summary
		}
		c.Y = logAxis(c, chart.Ceiling(errors, wildLogRatio, 100), 100)
		return c
	}
	for _, r := range runs {
		c.Series = append(c.Series, r.accuracyCurves(asPercent)...)
	}
	low := min(100-chart.Ceiling(errors, wildRatio, tameError), 96)
	if least, most := chart.Range(c.Series); least > most { // there is no point yet
		low = 0
	}
	for _, level := range c.Levels {
		low = min(low, level.Y)
	}
	c.Y = chart.NewAxis(low, 100, 0.5, 5)
	return c
}

func (b *Board) lossChart(runs []*Run, epochs int) *chart.Chart {
	c := EpochChart(words.Say("Cost (loss)"), epochs)
	var losses [][]chart.Series
	for _, r := range runs {
		losses = append(losses, r.lossCurves())
		if history := r.Record().History; len(history) > 0 {
			first, last := words.Figures(history[0].Loss), words.Figures(history[len(history)-1].Loss)
			c.Summary += words.Say("Run %d has gone from %s to %s.", r.Record().Number, first, last) + " "
		}
	}
	if c.Series = slices.Concat(losses...); b.LogScale {
		c.Y = logAxis(c, chart.Ceiling(losses, wildLogRatio, 0), 1)
	} else {
		c.Y = chart.NewAxis(0, cmp.Or(chart.Ceiling(losses, wildRatio, 0), 1), 0.001, 5)
	}
	return c
}

// logAxis returns an axis for a chart's curves up to high, and for its levels. That of an empty chart ends at usual.
func logAxis(c *chart.Chart, high, usual float64) chart.Axis {
	low := chart.Floor(c.Series)
	for _, level := range c.Levels {
		if level.Y > 0 {
			low, high = min(low, level.Y), max(high, level.Y)
		}
	}
	if low > high {
		low, high = usual/100, usual
	}
	return chart.NewLogAxis(low, high, 6)
}
