package ui

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/lab"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/store"
)

// training is one run of the Train view. It may be trained further, in more legs.
type training struct {
	*shared
	lab.Record
	recipe preset.Recipe
	model  *model
	origin string // the id of the weights that it starts from, if they are not random

	images protocol.Data
	kept   *store.Run // what the store has of it

	job      string             // of the leg in progress, if there is one
	asked    bool               // the hub has the job
	early    []protocol.Command // that came before it did
	before   int                // epochs in earlier legs
	skipped  int                // epochs of this leg before it was resumed
	download protocol.Download
	progress protocol.Progress
	accuracy *float64
	warning  string
	stopped  bool
	removed  bool
	err      error
}

// start begins a leg. first may ask it to pause after one step or epoch.
func (t *training) start(first protocol.Command) {
	t.before, t.Epochs = len(t.History), len(t.History)+t.recipe.Epochs
	t.job = newName()
	t.attend(first)
}

// resume carries on with a leg that has failed or been cut off, from its last whole epoch.
func (t *training) resume() {
	t.job = newName()
	t.attend("")
}

// attend follows the leg to its end. In a figure, an earlier view may have begun it.
func (t *training) attend(first protocol.Command) {
	t.download, t.progress, t.err, t.model.training = protocol.Download{}, protocol.Progress{}, nil, true
	t.asked, t.early = false, nil
	t.skipped = min(len(t.History)-t.before, t.recipe.Epochs-1)
	t.background(func() {
		t.err = t.train(first)
		if t.job, t.model.training = "", false; t.err != nil && !protocol.Describe(t.err).Retry {
			t.abandon(t.model) // resuming would only fail again
		}
	})
}

func (t *training) train(first protocol.Command) error {
	if t.Data != t.images.Name { // it was recalled from the store, which has no images
		if t.Data != t.data.Name {
			return &protocol.Failure{Message: protocol.Describe(fmt.Errorf("this run needs its images: open %s again", t.Data)).Message, Retry: true}
		}
		t.images = t.data
	}
	old, err := t.load(t.model)
	if err != nil {
		return err
	}
	t.asked = true
	for _, command := range t.early {
		t.control(t.job, command)
	}
	args := protocol.TrainArgs{
		Job: t.job, Options: protocol.Options(maps.Clone(t.Form)), Model: cmp.Or(old, t.origin), Data: t.images,
		First: first, Snapshots: true, History: t.History[:t.before+t.skipped], Checkpoints: t.keeps, Done: t.skipped,
	}
	result, _, err := callHub[protocol.Trained](t.hub, "train", args, nil, t.follow)
	if err != nil {
		return err
	}
	t.accuracy, t.stopped, t.progress.Seconds, t.model.training = result.Accuracy, result.Stopped, result.Seconds, false
	t.progress.Images = pick(result.Stopped, t.progress.Images, t.progress.Total)
	if t.update(result.Model); !t.removed && t.model.charted {
		t.use(t.model)
	}
	t.record(result.Model.ID, false)
	t.release(old)
	return nil
}

func (t *training) update(info protocol.ModelInfo) {
	if t.removed {
		t.release(info.ID)
	} else {
		t.replace(t.model, info)
	}
}

func (t *training) follow(name string, event protocol.Message) {
	switch name {
	case "download":
		t.err = json.Unmarshal(event.JSON, &t.download)
	case "snapshot":
		var snapshot protocol.ModelInfo
		t.err = json.Unmarshal(event.JSON, &snapshot)
		t.update(snapshot)
	case "progress":
		t.err = json.Unmarshal(event.JSON, &t.progress)
		if p := t.progress; p.Images%t.recipe.Samples > t.recipe.Samples/8 && t.recipe.Epochs <= 10 {
			t.plot(float64(p.Images)/float64(t.recipe.Samples), p.Loss) // long epochs show their mean so far
		}
	case "epoch":
		var e experiment.Epoch
		t.err = json.Unmarshal(event.JSON, &e)
		t.plot(float64(e.Epoch-t.before), e.Loss)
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

func (t *training) command(command protocol.Command) {
	t.progress.Paused = t.progress.Paused && command != protocol.Resume
	if t.asked {
		t.control(t.job, command)
	} else {
		t.early = append(t.early, command)
	}
}
