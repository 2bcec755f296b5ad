package ui

import (
	"encoding/json"
	"fmt"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/engine"
)

// Lab trains a network from a preset, and shows it learning.
type Lab struct {
	*shared
	preset preset.Preset
	runs   int

	job      string // of the run in progress, if there is one
	recipe   preset.Recipe
	download engine.Download
	progress engine.Progress
	history  []experiment.Epoch
	accuracy *float64
	warning  string
	stopped  bool
	err      error
}

func newLab(s *shared) *Lab {
	return &Lab{shared: s, preset: preset.All[0], recipe: preset.All[0].Recipe()}
}

func (c *Lab) choosePreset(name string) {
	if p, err := preset.Find(name); err == nil {
		c.preset = p
	}
}

func (c *Lab) train() {
	*c = Lab{shared: c.shared, preset: c.preset, runs: c.runs + 1, job: c.newJob(), recipe: c.preset.Recipe()}
	label := fmt.Sprintf("Yours: run %d (%s)", c.runs, c.preset.Name)
	args := engine.TrainArgs{Job: c.job, Options: engine.Options{"preset": c.preset.Name}}
	c.background(func() {
		var result engine.Trained
		result, _, c.err = engine.Call[engine.Trained](c.hub, "train", args, nil, c.follow)
		if c.job = ""; c.err == nil {
			c.accuracy, c.progress.Seconds, c.stopped = result.Accuracy, result.Seconds, result.Stopped
			c.progress.Images = pick(result.Stopped, c.progress.Images, c.progress.Total)
			c.use(&model{name: label, info: result.Model})
		}
	})
}

func (c *Lab) follow(name string, event engine.Message) {
	switch name {
	case "download":
		c.err = json.Unmarshal(event.JSON, &c.download)
	case "progress":
		c.err = json.Unmarshal(event.JSON, &c.progress)
	case "epoch":
		var epoch experiment.Epoch
		c.err = json.Unmarshal(event.JSON, &epoch)
		c.history, c.accuracy, c.warning = append(c.history, epoch), epoch.Accuracy, epoch.Warning
	}
	c.refresh()
}

func (c *Lab) stop() { c.control(c.job, engine.Stop) }

func (c *Lab) status() string {
	switch {
	case c.job != "" && c.progress.Total == 0:
		return fmt.Sprintf("Downloading images: %d of %d files.", c.download.Done, c.download.Total)
	case c.job != "":
		return fmt.Sprintf("Training: epoch %d of %d.", min(len(c.history)+1, c.recipe.Epochs), c.recipe.Epochs)
	case c.runs > 0 && c.err == nil:
		return pick(c.stopped, "Stopped after ", "Trained for ") + plural(len(c.history), "epoch") + " in " + duration(c.progress.Seconds) + ". It now reads the pad."
	}
	return "Ready."
}

func (c *Lab) accuracyText() string {
	if c.accuracy == nil {
		return ""
	}
	return percent(*c.accuracy)
}

func (c *Lab) speed() string {
	if c.progress.Images == 0 {
		return ""
	}
	return count(int(float64(c.progress.Images)/c.progress.Seconds/100) * 100)
}

func (c *Lab) charts() [2]*Chart {
	accuracy, loss := chart.Series{Class: "series-0"}, chart.Series{Class: "series-0"}
	low, high := 0.9, 0.1
	for _, e := range c.history {
		accuracy.Points = append(accuracy.Points, chart.Point{float64(e.Epoch), 100 * *e.Accuracy})
		loss.Points = append(loss.Points, chart.Point{float64(e.Epoch), e.Loss})
		low, high = min(low, *e.Accuracy), max(high, e.Loss)
	}
	x := chart.NewAxis(0, float64(c.recipe.Epochs), 1, 6)
	return [2]*Chart{
		{"Accuracy", "%", x, chart.NewAxis(100*low, 100, 0.5, 5), []chart.Series{accuracy}},
		{"Error (loss)", "", x, chart.NewAxis(0, high, 0.001, 5), []chart.Series{loss}},
	}
}
