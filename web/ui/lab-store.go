package ui

import (
	"slices"

	"github.com/inkling-nn/inkling/web/lab"
	"github.com/inkling-nn/inkling/web/store"
)

// This file joins the Train view's runs to the store.

// Compute is called by Vugu before each render. It makes the runs those of the models that are charted.
func (c *Lab) Compute() {
	if !c.keeps {
		return
	}
	for _, t := range slices.Clone(c.runs) {
		if m := t.model; m.deleted || !m.charted || m.run != t.kept {
			c.takeOff(t)
		}
	}
	for _, m := range c.models {
		if m.run == nil {
			continue
		}
		c.started = max(c.started, m.run.Number)
		if m.charted && !slices.ContainsFunc(c.runs, func(t *training) bool { return t.model == m }) {
			t := c.addRun(*lab.Recall(m.run), m)
			t.kept, t.before, t.accuracy, t.stopped = m.run, m.run.Before, m.run.Accuracy, len(m.run.History) < m.run.Epochs
			c.run = pick(c.run.running(), c.run, t)
		}
	}
}

// resume carries on with the run that a reload has cut off.
func (c *Lab) resume() {
	c.run = c.runs[slices.IndexFunc(c.runs, func(t *training) bool { return t.model == c.interrupted() })]
	c.run.resume()
}

// record keeps the run so far, with the weights that have this id.
func (t *training) record(weights string, unfinished bool) {
	t.kept = &store.Run{
		Number: t.Number, Options: t.Form, Data: t.Data, History: slices.Clip(t.History), Accuracy: t.accuracy,
		Before: t.before, Epochs: t.Epochs, Unfinished: unfinished && len(t.History) < t.Epochs,
	}
	t.model.run = t.kept
	t.keep(t.model, weights)
}
