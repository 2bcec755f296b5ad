package train

import (
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/sweep"
	"github.com/inkling-nn/inkling/web/words"
)

// SweepResults compares a sweep's runs, in a chart and in a table from which each can be chosen.
type SweepResults struct {
	Board   *runs.Board
	Sweep   *runs.Sweep
	results sweep.Results
}

// Compute is called by Vugu before each render.
func (c *SweepResults) Compute() { c.results = c.Sweep.Results() }

func (c *SweepResults) name() string { return runs.OptionName(c.results.Option) }

func (c *SweepResults) chart() *chart.Chart {
	picture := c.results.Chart(optionLabel(c.results.Option))
	picture.Summary = tr("The table has its numbers.")
	return picture
}

// note says how to read the chart, where that is not plain.
func (c *SweepResults) note() (note string) {
	if c.results.HasSeeds() {
		note = tr("Each dot is one seed, and the best value has the highest mean.") + " " +
			tr("The curves are those of the first seed and of the chosen run.") + " "
	}
	if c.results.Count(sweep.Diverged, sweep.Failed) > 0 {
		note += tr("A ring on the floor is a run that diverged or failed.") + " "
	}
	for _, r := range c.Sweep.Runs {
		if r != nil && r.TrainedFurther() {
			return note + tr("Training further does not change these results.")
		}
	}
	return note
}

// colour is that of the value's curves.
func (c *SweepResults) colour(row sweep.Row) string {
	if r := c.run(row.Runs[0]); r != nil {
		return r.Class()
	}
	return "absent"
}

func (c *SweepResults) rowClass(row int) string {
	if row == c.results.BestRow {
		return "best"
	}
	return ""
}

func (c *SweepResults) mean(row sweep.Row) string {
	if row.Count == 0 {
		return "–"
	}
	return words.Percent(row.Mean)
}

func (c *SweepResults) run(result sweep.Result) *runs.Run { return c.Sweep.Runs[result.Index] }
func (c *SweepResults) isChosen(result sweep.Result) bool { return c.run(result) == c.Board.Chosen() }

func (c *SweepResults) runLabel(result sweep.Result) string {
	if r := c.run(result); r != nil {
		return r.Label()
	}
	return ""
}

func (c *SweepResults) choose(result sweep.Result) {
	if r := c.run(result); r != nil {
		c.Board.Choose(r)
	}
}
