package ui

import (
	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/lab"
	"github.com/inkling-nn/inkling/web/protocol"
)

// This file is the Train view's charts, and the baselines on them.

func (c *Lab) toggleBaselines() {
	if c.showBaselines = !c.showBaselines; c.showBaselines && c.baselines == nil {
		c.fitBaselines()
	}
}

func (c *Lab) fitBaselines() {
	c.baselineErr = nil
	c.background(func() {
		c.baselines, _, c.baselineErr = callHub[[]baseline.Score](c.hub, "baselines", protocol.JobArgs{Job: newName(), Data: c.data}, nil, nil)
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
	download("inkling-runs.csv", []byte(lab.CSV(records)))
}
