package ui

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/store"
)

// Teacher corrects the current model, and shows what that has cost it.
type Teacher struct {
	*shared
	busy  bool
	err   error
	retry func()
}

// lesson is a drawing, and the digit that it really is.
type lesson struct {
	store.Lesson
	picture *bitmap
}

func (l *lesson) bitmap() *bitmap {
	if l.picture == nil {
		l.picture = digitBitmap(l.Frame)
	}
	return l.picture
}

// lessons returns what a model has been taught, oldest first.
func (m *model) lessons() []*lesson {
	if m.lesson == nil {
		return slices.Clip(m.earlier)
	}
	return append(m.before.lessons(), m.lesson)
}

// untaught returns the model as it was before any lesson.
func (m *model) untaught() *model {
	if m.lesson == nil {
		return m
	}
	return m.before.untaught()
}

// teach makes a copy of the current model that reads frame as the digit.
// strokes are what the frame was made from, if it was drawn.
func (c *Teacher) teach(frame *ink.Frame, strokes []ink.Stroke, digit int) {
	before := c.current
	after := &model{key: newName(), name: before.name, lesson: &lesson{Lesson: store.Lesson{Frame: frame[:], Digit: digit}}, before: before}
	var taught dataset.Set
	for _, l := range after.lessons() {
		taught.Add(l.Frame, l.Digit)
	}
	c.busy, c.err, c.retry = true, nil, func() { c.teach(frame, strokes, digit) }
	c.background(func() {
		args := protocol.TeachArgs{JobArgs: protocol.JobArgs{Job: newName(), Model: before.info.ID}, Labels: taught.Labels}
		after.info, _, c.err = callHub[protocol.ModelInfo](c.hub, "teach", args, taught.Pixels, nil)
		if c.busy = false; c.err != nil {
			return
		}
		c.keep(after, after.info.ID)
		if before.lesson != nil {
			c.unlist(before)
			after.replaces = before
		}
		if len(strokes) > 0 {
			c.keepDrawing(store.Drawing{Key: drawingKey(after), Digit: digit, Strokes: strokes})
		}
		c.use(after)
		c.retest()
	})
}

// undo goes back to the model before the last lesson.
func (c *Teacher) undo() {
	taught := c.current
	if before := taught.before; before.deleted {
		before.deleted = false
		c.keep(before, before.info.ID)
	}
	c.use(taught.before)
	c.forgetDrawing(drawingKey(taught))
	c.forget(taught)
	c.drop(taught)
	c.retest()
}

func drawingKey(taught *model) string { return "drawing-" + taught.key }

// testFailure is why the comparison is incomplete, if it is.
func (c *Teacher) testFailure() error {
	if before := c.current.before; before != nil && before.testErr != nil {
		return before.testErr
	}
	return c.current.testErr
}

// retest measures a taught model, and the one before it.
func (c *Teacher) retest() {
	if c.current.lesson != nil {
		c.test(c.current.before)
		c.test(c.current)
	}
}
