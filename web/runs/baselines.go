package runs

import (
	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/words"
)

// Baselines are simpler methods to compare the runs with, on the chosen images.
type Baselines struct {
	Shown bool

	hub    protocol.Caller
	loop   tasks.Loop
	images *models.Images
	fit    *Fit // the latest that was asked for
}

// Fit is the baselines' scores on some images.
type Fit struct {
	Data   protocol.Data
	Scores []baseline.Score // nil until they are known
	err    error
}

// follow has the baselines fitted, if they are shown and that has not been done for the chosen images.
func (b *Baselines) follow() {
	if b.fit != nil && (b.fit.Data != b.images.Data() || b.images.Missing()) {
		b.fit, b.Shown = nil, false
	}
	if !b.Shown || b.fit != nil || b.images.Missing() {
		return
	}
	fit := &Fit{Data: b.images.Data()}
	b.fit = fit
	b.loop.Go(func() {
		fit.Scores, fit.err = protocol.Baselines.Call(b.hub, protocol.JobArgs{Job: tasks.NewName(), Data: fit.Data})
	})
}

// Err returns why the baselines could not be fitted, or nil.
func (b *Baselines) Err() error {
	if b.fit == nil || !b.Shown {
		return nil
	}
	return b.fit.err
}

// Retry has them fitted again.
func (b *Baselines) Retry() { b.fit = nil }

// Caption says what the baselines are.
func (b *Baselines) Caption() string {
	if b.fit == nil || b.fit.Scores == nil {
		return words.Say("Fitting…")
	}
	samples := min(protocol.BaselineSamples, b.fit.Data.Source().Len(dataset.Train))
	caption := words.Say("Fitted on %s training images, and scored on the test images. An SVM is a support vector machine.", words.Count(samples))
	if err := baseline.CheckSVM(b.fit.Data.Classes); err != nil {
		caption += " " + words.Error(err)
	}
	return caption
}

// levels returns the baselines' accuracies in percent, or else their errors.
func (b *Baselines) levels(errors bool) (levels []chart.Level) {
	if b.fit == nil || !b.Shown {
		return nil
	}
	for _, score := range b.fit.Scores {
		share := score.Accuracy()
		if errors {
			share = 1 - share
		}
		label := words.Say(words.Phrase(score.Name)) + " " + words.Percent(share)
		levels = append(levels, chart.Level{Y: 100 * share, Label: label})
	}
	return levels
}
