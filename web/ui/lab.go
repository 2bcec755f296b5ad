package ui

import (
	"cmp"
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

	named     func() *model // in a figure, the one that its model attribute names
	originErr error

	baselines     []baseline.Score
	showBaselines bool
	baselineErr   error
}

// maxRunning is how many runs may go at once. Each has a worker, and its own images.
const maxRunning = 2

func newLab(s *shared) *Lab { return &Lab{shared: s, settings: newSettings(s), run: noRun(s)} }

func noRun(s *shared) *training { return &training{shared: s, model: &model{}} }

func (c *Lab) open(query string) {
	if query != "" {
		c.settings.readAddress(query)
	}
}

func (c *Lab) hasRoom() bool {
	return len(slices.DeleteFunc(slices.Clone(c.runs), func(t *training) bool { return !t.running() })) < maxRunning
}

func (c *Lab) canTrain() bool {
	return len(c.settings.problems) == 0 && c.hasRoom() && (c.settings.origin == nil || c.settings.origin.info.ID != "")
}

func (c *Lab) train(first engine.Command) {
	c.settings.changed()
	c.started++
	c.run = c.addRun(lab.Record{Number: c.started, Form: maps.Clone(c.settings.form)}, nil)
	if origin := c.settings.origin; origin != nil {
		c.run.origin, c.run.model.recipe = origin.info.ID, nil
	}
	c.run.start(first)
}

// addRun lists a run. m is its model, or nil if it has none yet.
func (c *Lab) addRun(record lab.Record, m *model) *training {
	record.Changes = record.Form.Changes()
	t := &training{shared: c.shared, Record: record}
	t.recipe, _ = record.Form.Check()
	t.model = cmp.Or(m, &model{key: newName(), name: tr("Yours: run %d (%s)", record.Number, record.Form.Preset().Name)})
	t.model.recipe = trainFigure(record.Form)
	c.runs = append(c.runs, t)
	return t
}

// startFrom makes new runs begin with a model's weights, or with random ones for nil.
func (c *Lab) startFrom(m *model) {
	c.settings.origin, c.originErr = m, nil
	c.background(func() {
		if m != nil {
			_, c.originErr = c.load(m)
		}
		c.settings.check()
	})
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
		c.run = last(append([]*training{noRun(c.shared)}, c.runs...))
	}
}

// shardMegabytes is the mean size of a shard, compressed.
const shardMegabytes = 0.33

// outlook says what pressing Train will do.
func (c *Lab) outlook() string {
	r := c.settings.recipe
	spans, err := dataset.Spans(new(dataset.MNIST), r.Samples, !r.AtEndOnly)
	if err != nil || len(c.settings.problems) > 0 {
		return tr("One of the settings needs putting right.")
	}
	shards := len(spans[0].Shards()) + len(spans[1].Shards()) + len(spans[2].Shards())
	return tr("%s over %s. It downloads about %.0f MB, once.", epochsText(r.Epochs), imagesText(r.Samples), float64(shards)*shardMegabytes)
}

func (c *Lab) toggleBaselines() {
	if c.showBaselines = !c.showBaselines; c.showBaselines && c.baselines == nil {
		c.fitBaselines()
	}
}

func (c *Lab) fitBaselines() {
	c.baselineErr = nil
	c.background(func() {
		c.baselines, _, c.baselineErr = engine.Call[[]baseline.Score](c.hub, "baselines", engine.JobArgs{Job: newName()}, nil, nil)
	})
}

func (c *Lab) charts() [2]*chart.Chart {
	across := tr("epochs (passes through the images)")
	accuracy, loss := &chart.Chart{Title: tr("Accuracy"), XLabel: across, Unit: "%"}, &chart.Chart{Title: tr("Cost (loss)"), XLabel: across}
	epochs := pick(len(c.runs) == 0, c.settings.recipe.Epochs, 1)
	for _, t := range c.runs {
		accuracy.Series, loss.Series = append(accuracy.Series, t.Accuracy()...), append(loss.Series, t.Loss()...)
		epochs = max(epochs, t.Epochs)
		if len(t.History) > 0 {
			accuracy.Summary += tr("Run %d is at %s after %s.", t.Number, t.accuracyText(), epochsText(len(t.History))) + " "
			loss.Summary += tr("Run %d has gone from %s to %s.", t.Number, number(t.History[0].Loss), number(last(t.History).Loss)) + " "
		}
	}
	low, _ := chart.Range(accuracy.Series)
	for _, b := range pick(c.showBaselines, c.baselines, nil) {
		label := tr(phrase(b.Name)) + " " + percent(b.Accuracy())
		accuracy.Levels = append(accuracy.Levels, chart.Level{Y: 100 * b.Accuracy(), Label: label})
		low = min(low, 100*b.Accuracy())
	}
	_, high := chart.Range(loss.Series)
	accuracy.X, accuracy.Y = chart.NewAxis(0, float64(epochs), 1, 6), chart.NewAxis(min(low, 96), 100, 0.5, 5)
	loss.X, loss.Y = accuracy.X, chart.NewAxis(0, pick(high > 0, high, 1), 0.001, 5)
	accuracy.MarkEnds()
	loss.MarkEnds()
	return [2]*chart.Chart{accuracy, loss}
}

func (c *Lab) downloadCSV() {
	var records []*lab.Record
	for _, t := range c.runs {
		records = append(records, &t.Record)
	}
	download("inkling-runs.csv", "text/csv", lab.CSV(records))
}
