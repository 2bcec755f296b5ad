package ui

import (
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

func newLessons(set dataset.Set, before *model) lessons {
	l := lessons{Set: set, before: before}
	for i := range set.Len() {
		l.pictures = append(l.pictures, digitBitmap(set.Image(i)))
	}
	return l
}

// teach makes a copy of the current model that reads frame as the digit.
func (c *Teacher) teach(frame *ink.Frame, digit int) {
	before := c.current
	taught := before.taught.Slice(0, before.taught.Len())
	taught.Add(frame[:], digit)
	after := &model{name: before.name, taught: newLessons(taught, before)}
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
