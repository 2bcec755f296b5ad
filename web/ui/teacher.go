package ui

import (
	"fmt"
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/engine"
)

// Teacher corrects the current model, and shows what that has cost it.
type Teacher struct {
	*shared
	busy  bool
	err   error
	retry func()
}

// lessons is what a model has been taught on top of another.
type lessons struct {
	dataset.Set        // all of them, oldest first
	before      *model // the model without the last
	pictures    []*bitmap
}

// teach makes a copy of the current model that reads frame as the digit.
func (c *Teacher) teach(frame *ink.Frame, digit int) {
	before := c.current
	after := &model{name: before.name, taught: lessons{before.taught.Slice(0, before.taught.Len()), before, before.taught.pictures}}
	after.taught.Add(frame[:], digit)
	after.taught.pictures = append(slices.Clip(after.taught.pictures), digitBitmap(frame[:]))
	c.busy, c.err, c.retry = true, nil, func() { c.teach(frame, digit) }
	c.background(func() {
		args := engine.TeachArgs{JobArgs: engine.JobArgs{Job: c.newJob(), Model: before.info.ID}, Labels: after.taught.Labels}
		after.info, _, c.err = engine.Call[engine.ModelInfo](c.hub, "teach", args, after.taught.Pixels, nil)
		if c.busy = false; c.err != nil {
			return
		}
		if before.taught.Len() > 0 {
			c.unlist(before)
		}
		c.use(after)
		c.test(before)
		c.test(after)
	})
}

// undo goes back to the model before the last lesson.
func (c *Teacher) undo() {
	taught := c.current
	c.use(taught.taught.before)
	c.drop(taught)
}

// comparison is a row of the table of accuracies.
type comparison struct{ images, before, after string }

func (c *Teacher) comparisons() []comparison {
	before, after := c.current.taught.before, c.current
	if before == nil {
		return nil
	}
	return []comparison{
		{"First " + count(engine.SampleSize), scoreText(before.sample, 1), scoreText(after.sample, 1)},
		{"All 10,000", scoreText(before.score, 2), scoreText(after.score, 2)},
	}
}

func scoreText(s engine.Score, decimals int) string {
	return pick(s.Total == 0, "…", fmt.Sprintf("%.*f%%", decimals, 100*s.Accuracy))
}

// testFailure is why the comparison is incomplete, if it is.
func (c *Teacher) testFailure() error {
	if before := c.current.taught.before; before != nil && before.testErr != nil {
		return before.testErr
	}
	return c.current.testErr
}

func (c *Teacher) retest() {
	c.test(c.current.taught.before)
	c.test(c.current)
}
