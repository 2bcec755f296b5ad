package ui

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/lab"
	"github.com/inkling-nn/inkling/web/protocol"
)

// Lab is the Train view: settings, and runs to compare.
type Lab struct {
	*shared
	settings *Settings
	chooser  *DataChooser // nil in a figure
	runs     []*training
	run      *training // the one that the controls and figures are about; empty at first
	started  int
	asked    map[string]string // the options that came with the address of the images

	named     func() *model // in a figure, the one that its model attribute names
	originErr error

	baselines     []baseline.Score
	showBaselines bool
	baselineErr   error
}

// maxRunning is how many runs may go at once. Each has a worker, and its own images.
const maxRunning = 2

func newLab(s *shared) *Lab {
	c := &Lab{shared: s, settings: newSettings(s), run: noRun(s)}
	s.onData = append(s.onData, c.dataChanged)
	return c
}

func (c *Lab) dataChanged() {
	c.baselines, c.showBaselines = nil, false
	c.settings.fit(c.asked)
	if c.asked = c.attributes.Options(); c.showing == "train" {
		c.settings.onChange()
	}
}

func noRun(s *shared) *training { return &training{shared: s, model: &model{}} }

func (c *Lab) open(query string) {
	if query != "" {
		if data := c.settings.readAddress(query); data != "" && data != c.dataAddress {
			c.asked = maps.Clone(c.settings.form)
			if !strings.Contains(query, "samples=") {
				delete(c.asked, "samples")
			}
			c.chooser.open(data)
		}
	}
}

func (c *Lab) hasRoom() bool {
	return len(slices.DeleteFunc(slices.Clone(c.runs), func(t *training) bool { return !t.running() })) < maxRunning
}

func (c *Lab) canTrain() bool {
	return len(c.settings.problems) == 0 && c.hasRoom() && (c.chooser == nil || !c.chooser.busy) && (c.settings.origin == nil || c.settings.origin.info.ID != "")
}

func (c *Lab) train(first protocol.Command) {
	c.settings.changed()
	c.started++
	c.run = c.addRun(lab.Record{Number: c.started, Form: maps.Clone(c.settings.form), Data: c.data.Name}, nil)
	c.run.images = c.data
	if origin := c.settings.origin; origin != nil {
		c.run.origin, c.run.model.recipe = origin.info.ID, nil
	}
	c.run.start(first)
}

// addRun lists a run. m is its model, or nil if it has none yet.
func (c *Lab) addRun(record lab.Record, m *model) *training {
	record.Changes = record.Form.Changes()
	t := &training{shared: c.shared, Record: record}
	t.recipe = record.Form.Recipe()
	t.model = cmp.Or(m, &model{key: newName(), keeping: keeping{charted: true}, name: tr("Yours: run %d (%s)", record.Number, record.Form.Preset().Name)})
	if record.Data == "" {
		t.model.recipe = trainFigure(record.Form)
	}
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
func (c *Lab) advance(command protocol.Command) {
	if c.run.running() {
		c.run.command(command)
	} else {
		c.train(command)
	}
}

func (c *Lab) chooseOrigin(text string) {
	i, _ := strconv.Atoi(text)
	if i < 0 {
		c.startFrom(nil)
	} else {
		c.startFrom(c.models[i])
	}
}

// remove takes a run off the chart. The app keeps its model, and a figure does not.
func (c *Lab) remove(t *training) {
	t.command(protocol.Stop)
	if c.setCharted(t.model, false); !c.keeps {
		t.removed = true
		c.drop(t.model)
	}
	c.takeOff(t)
}

func (c *Lab) takeOff(t *training) {
	if c.runs = slices.DeleteFunc(c.runs, func(other *training) bool { return other == t }); c.run == t {
		c.run = last(append([]*training{noRun(c.shared)}, c.runs...))
	}
}

// shardMegabytes is the mean size of a shard, compressed.
const shardMegabytes = 0.33

// outlook says what pressing Train will do.
func (c *Lab) outlook() string {
	r := c.settings.recipe
	spans, err := dataset.Spans(c.data.Source(), r.Samples, !r.AtEndOnly)
	if err != nil || len(c.settings.problems) > 0 {
		return tr("One of the settings needs putting right.")
	}
	if c.data.ID != "" {
		return tr("%s over %s.", epochsText(r.Epochs), imagesText(r.Samples))
	}
	shards := len(spans[0].Shards()) + len(spans[1].Shards()) + len(spans[2].Shards())
	return tr("%s over %s. It downloads about %.0f MB, once.", epochsText(r.Epochs), imagesText(r.Samples), float64(shards)*shardMegabytes)
}
