package ui

import (
	"maps"
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/lab"
	"github.com/inkling-nn/inkling/web/protocol"
)

// This file makes the Train view a figure.

// trainFigure returns the attributes of the figure that has a form's settings.
func trainFigure(form lab.Form) []attribute {
	attributes := []attribute{{"show", "train"}, {"preset", form.Preset().Name}}
	original := lab.NewForm(form["preset"])
	for _, o := range preset.Options {
		if form[o.Name] != original[o.Name] {
			attributes = append(attributes, attribute{o.Name, form[o.Name]})
		}
	}
	return attributes
}

func (c *Lab) figure() []attribute {
	attributes := trainFigure(c.settings.form)
	if c.dataAddress != "" {
		attributes = append(attributes, attribute{"data", c.dataAddress})
	}
	return attributes
}

func (c *Lab) inFigure(f *Figure) *Lab {
	c.showing = "train"
	c.offer = func() offer { return offer{&c.run.model.info, c.run.job} }
	c.named = func() *model { return f.named }
	c.onModel = append(c.onModel, c.settings.check) // a linked model may bring other layers
	return c
}

func (c *Lab) controls() []string { return append(preset.Names(), "steps", "baselines", "csv") }

func (c *Lab) configure(before figure.Attributes) error {
	options := c.attributes.Options()
	c.asked = options
	if !maps.Equal(options, before.Options()) || c.named() != c.settings.origin {
		c.settings.origin = nil
		c.settings.take(options)
		c.startFrom(c.named())
	}
	recipe, err := preset.Parse(options)
	if err == nil && c.attributes["data"] == "" {
		if _, err = dataset.Spans(new(dataset.Sharded), recipe.Samples, false); err != nil {
			err = &preset.OptionError{Option: "samples", Err: err}
		}
	}
	return err
}

func (c *Lab) settingsShown() bool {
	if c.attributes.Limited() {
		return c.settings.offers("layers") || len(c.settings.fields()) > 0
	}
	return c.settings.unfolded
}

func (c *Lab) ready() bool { return true }

func (c *Lab) start() {
	c.settings.check()
	for _, t := range c.runs {
		if t.running() {
			t.attend("")
		}
	}
	if c.showBaselines && c.baselines == nil {
		c.fitBaselines()
	}
	c.refresh()
}

// savedRun is a run as it is remembered. Of a leg in progress it has only the job,
// whose events the figure's session will tell again.
type savedRun struct {
	lab.Record
	Model, Origin, Job, Warning string
	Images                      protocol.Data
	Progress                    protocol.Progress
	Accuracy                    *float64
	Stopped, Chosen             bool
	Failure                     *protocol.Failure
}

func (c *Lab) memory() memory {
	return memory{&c.settings.form, &c.settings.unfolded, &c.started, &c.showBaselines, &c.baselines, kept[[]savedRun]{c.saveRuns, c.restoreRuns}}
}

func (c *Lab) saveRuns() (runs []savedRun) {
	for _, t := range c.runs {
		saved := savedRun{t.Record, t.model.key, t.origin, t.job, t.warning, t.images, t.progress, t.accuracy, t.stopped, t == c.run, nil}
		if t.running() {
			saved.History = t.History[:t.before]
			saved.Losses = slices.DeleteFunc(slices.Clone(t.Losses), func(p chart.Point) bool { return p[0] > float64(t.before) })
		}
		if t.err != nil {
			saved.Failure = protocol.Describe(t.err)
		}
		runs = append(runs, saved)
	}
	return runs
}

func (c *Lab) restoreRuns(runs []savedRun) {
	for _, saved := range runs {
		t := c.addRun(saved.Record, c.find(saved.Model))
		t.origin, t.job, t.before, t.warning = saved.Origin, saved.Job, len(saved.History), saved.Warning
		t.images, t.progress, t.accuracy, t.stopped = saved.Images, saved.Progress, saved.Accuracy, saved.Stopped
		if saved.Failure != nil {
			t.err = saved.Failure
		}
		if saved.Chosen {
			c.run = t
		}
	}
}
