package ui

import (
	"fmt"
	"maps"
	"slices"

	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/lab"
)

// Lab is the Train view: settings, and runs to compare.
type Lab struct {
	*shared
	settings *Settings
	runs     []*training
	run      *training // the one that the controls and figures are about; empty at first
	started  int

	baselines     []baseline.Score
	showBaselines bool
	baselineErr   error
}

// maxRunning is how many runs may go at once. Each has a worker, and its own images.
const maxRunning = 2

func newLab(s *shared) *Lab { return &Lab{shared: s, settings: newSettings(), run: &training{}} }

func (c *Lab) open(query string) {
	if query != "" {
		c.settings.read(query)
	}
}

func (c *Lab) hasRoom() bool {
	return len(slices.DeleteFunc(slices.Clone(c.runs), func(t *training) bool { return !t.running() })) < maxRunning
}

func (c *Lab) canTrain() bool { return len(c.settings.problems) == 0 && c.hasRoom() }

func (c *Lab) train(first engine.Command) {
	c.settings.changed()
	c.started++
	form := maps.Clone(c.settings.form)
	c.run = &training{shared: c.shared, Record: lab.Record{Number: c.started, Form: form, Changes: form.Changes()}, recipe: c.settings.recipe}
	c.run.model = &model{name: fmt.Sprintf("Yours: run %d (%s)", c.started, form.Preset().Name)}
	c.runs = append(c.runs, c.run)
	c.run.start(first)
}

// advance takes the run one step or epoch on, or starts one that goes only so far.
func (c *Lab) advance(command engine.Command) {
	if c.run.running() {
		c.run.command(command)
	} else {
		c.train(command)
	}
}

func (c *Lab) further() { c.run.start("") }

func (c *Lab) remove(t *training) {
	t.removed = true
	t.command(engine.Stop)
	c.drop(t.model)
	if c.runs = slices.DeleteFunc(c.runs, func(other *training) bool { return other == t }); c.run == t {
		c.run = last(append([]*training{{}}, c.runs...))
	}
}

// shardMegabytes is the mean size of a shard, compressed.
const shardMegabytes = 0.33

// outlook says what pressing Train will do.
func (c *Lab) outlook() string {
	r := c.settings.recipe
	spans, err := dataset.Spans(new(dataset.MNIST), r.Samples, !r.AtEndOnly)
	if err != nil || len(c.settings.problems) > 0 {
		return "One of the settings needs putting right."
	}
	shards := len(spans[0].Shards()) + len(spans[1].Shards()) + len(spans[2].Shards())
	return fmt.Sprintf("%s over %s. It downloads about %.0f MB, once.", plural(r.Epochs, "epoch"), plural(r.Samples, "image"), float64(shards)*shardMegabytes)
}

func (c *Lab) toggleBaselines() {
	if c.showBaselines = !c.showBaselines; c.showBaselines && c.baselines == nil {
		c.fitBaselines()
	}
}

func (c *Lab) fitBaselines() {
	c.baselineErr = nil
	c.background(func() {
		c.baselines, _, c.baselineErr = engine.Call[[]baseline.Score](c.hub, "baselines", engine.JobArgs{Job: c.newJob()}, nil, nil)
	})
}

func (c *Lab) charts() [2]*Chart {
	accuracy, loss := &Chart{Title: "Accuracy", Unit: "%"}, &Chart{Title: "Cost (loss)"}
	epochs := pick(len(c.runs) == 0, c.settings.recipe.Epochs, 1)
	for _, t := range c.runs {
		accuracy.Series, loss.Series = append(accuracy.Series, t.Accuracy()...), append(loss.Series, t.Loss()...)
		epochs = max(epochs, t.Epochs)
	}
	low, _ := chart.Range(accuracy.Series)
	for _, b := range pick(c.showBaselines, c.baselines, nil) {
		accuracy.Levels = append(accuracy.Levels, level{100 * b.Accuracy(), b.Name + " " + percent(b.Accuracy())})
		low = min(low, 100*b.Accuracy())
	}
	_, high := chart.Range(loss.Series)
	accuracy.X, accuracy.Y = chart.NewAxis(0, float64(epochs), 1, 6), chart.NewAxis(min(low, 96), 100, 0.5, 5)
	loss.X, loss.Y = accuracy.X, chart.NewAxis(0, pick(high > 0, high, 1), 0.001, 5)
	return [2]*Chart{accuracy, loss}
}

func (c *Lab) downloadCSV() {
	var records []*lab.Record
	for _, t := range c.runs {
		records = append(records, &t.Record)
	}
	download("inkling-runs.csv", "text/csv", lab.CSV(records))
}
