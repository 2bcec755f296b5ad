package ui

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"strconv"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/lab"
)

// training is one run of the Train view. It may be trained further, in more legs.
type training struct {
	*shared
	lab.Record
	recipe preset.Recipe
	model  *model
	origin string // the id of the weights that it starts from, if they are not random

	job      string // of the leg in progress, if there is one
	before   int    // epochs in earlier legs
	download engine.Download
	progress engine.Progress
	accuracy *float64
	warning  string
	stopped  bool
	removed  bool
	err      error
}

// start begins a leg. first may ask it to pause after one step or epoch.
func (t *training) start(first engine.Command) {
	t.job, t.before, t.download, t.progress, t.err = newName(), len(t.History), engine.Download{}, engine.Progress{}, nil
	t.Epochs = t.before + t.recipe.Epochs
	t.attend(first)
}

// attend follows the leg to its end. In a figure, an earlier view may have begun it.
func (t *training) attend(first engine.Command) {
	old := t.model.info.ID
	args := engine.TrainArgs{Job: t.job, Options: engine.Options(maps.Clone(t.Form)), Model: cmp.Or(old, t.origin), First: first, Watch: true}
	args.Options["seed"] = strconv.FormatUint(t.recipe.Seed+uint64(t.before), 10) // so that a further leg is shuffled afresh
	t.model.training = true
	t.background(func() {
		var result engine.Trained
		result, _, t.err = engine.Call[engine.Trained](t.hub, "train", args, nil, t.follow)
		if t.job, t.model.training = "", false; t.err != nil {
			return
		}
		t.accuracy, t.stopped, t.progress.Seconds = result.Accuracy, result.Stopped, result.Seconds
		t.progress.Images = pick(result.Stopped, t.progress.Images, t.progress.Total)
		if t.update(result.Model); !t.removed {
			t.use(t.model)
		}
		t.release(old)
	})
}

func (t *training) update(info engine.ModelInfo) {
	if t.removed {
		t.release(info.ID)
	} else {
		t.replace(t.model, info)
	}
}

func (t *training) follow(name string, event engine.Message) {
	switch name {
	case "download":
		t.err = json.Unmarshal(event.JSON, &t.download)
	case "snapshot":
		var info engine.ModelInfo
		t.err = json.Unmarshal(event.JSON, &info)
		t.update(info)
	case "progress":
		t.err = json.Unmarshal(event.JSON, &t.progress)
		if p := t.progress; p.Images%t.recipe.Samples > t.recipe.Samples/8 && t.recipe.Epochs <= 10 {
			t.plot(float64(p.Images)/float64(t.recipe.Samples), p.Loss) // long epochs show their mean so far
		}
	case "epoch":
		var e experiment.Epoch
		t.err = json.Unmarshal(event.JSON, &e)
		t.plot(float64(e.Epoch), e.Loss)
		e.Epoch += t.before
		t.History, t.accuracy, t.warning = append(t.History, e), e.Accuracy, e.Warning
	}
	if t.showing == "train" && (name != "epoch" || t.recipe.Epochs <= 50) { // progress comes often enough
		t.refresh()
	}
}

// plot adds to the training loss. Within an epoch, only the newest point is kept
// after the first epoch, whose means would otherwise make a sawtooth.
func (t *training) plot(epochs, loss float64) {
	for len(t.Losses) > 0 && last(t.Losses)[0] > float64(len(t.History)) && len(t.History) > 0 {
		t.Losses = t.Losses[:len(t.Losses)-1]
	}
	t.Losses = append(t.Losses, chart.Point{float64(t.before) + epochs, loss})
}

func (t *training) running() bool { return t != nil && t.job != "" }
func (t *training) paused() bool  { return t.running() && t.progress.Paused }

func (t *training) command(command engine.Command) {
	t.progress.Paused = t.progress.Paused && command != engine.Resume
	t.control(t.job, command)
}

func (t *training) status() string {
	p := t.progress
	switch {
	case t.running() && p.Total == 0 && t.download.Total > 0:
		return tr("Downloading images: %d of %d files.", t.download.Done, t.download.Total)
	case t.running() && p.Total == 0:
		return tr("Starting.")
	case t.paused():
		return tr("Paused after %s and %s.", plural(p.Steps, "%s step", "%s steps"), plural(len(t.History), "%s whole epoch", "%s whole epochs"))
	case t.running():
		left := p.Seconds * float64(p.Total-p.Images) / float64(max(p.Images, 1))
		return tr("Training: epoch %d of %d, about %s left.", min(len(t.History)+1, t.Epochs), t.Epochs, duration(left))
	case t.err != nil:
		return tr("This run did not finish.")
	}
	return tr(pick[phrase](t.stopped, "Stopped after %s.", "Trained for %s."), epochsText(len(t.History))) + pick(t.attributes == nil, " "+tr("Try it on the pad."), "")
}

func (t *training) accuracyText() string {
	if t.accuracy == nil {
		return ""
	}
	return percent(*t.accuracy)
}

// published returns the book's figure, if the run has the book's recipe.
func (t *training) published() string {
	p := t.Form.Preset()
	sameRecipe := len(t.Changes) == 0 || len(t.Changes) == 1 && t.recipe.Seed != p.Recipe().Seed
	return pick(p.Published > 0 && sameRecipe, fmt.Sprintf("%.4g%%", 100*p.Published), "")
}

func (t *training) speed() string {
	if t.progress.Images == 0 {
		return ""
	}
	return count(int(float64(t.progress.Images)/t.progress.Seconds/10) * 10)
}
