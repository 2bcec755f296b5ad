package fool

import (
	"time"

	"github.com/inkling-nn/inkling/nn/adversarial"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/fooling"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

const (
	penRest     = 120 * time.Millisecond // for which a new drawing must stay as it is
	breathEvery = 12 * time.Millisecond
)

// A run's weights are searched for one part of the time in so many, which leaves the cores to the run.
const runShare = 8

// question is what the user has asked. It stays the same while a run changes the model's weights.
type question struct {
	model   *models.Network
	drawing ink.Frame
	target  int // as it was chosen
	classes class.Names
}

// aim starts a search for the subject and the target, unless there has been one.
func (c *Panel) aim() {
	s, last := c.subject, c.wanted
	next := &fooling.Attempt{Network: s.Network, Drawing: s.Frame, Target: c.target()}
	if last != nil && last.Network == next.Network && last.Drawing == next.Drawing && last.Target == next.Target {
		c.compare()
		return
	}
	c.wanted = next

	// A run brings new weights sooner than a search can end. So the picture keeps to those of its last search.
	if q := (question{s.Model, s.Frame, c.choice.Target, s.Classes()}); c.asked == nil || *c.asked != q {
		c.asked = &q
		c.shown, c.pending, c.progress = next, !s.Blank(), 0
		c.compare()
	}
	if s.Blank() {
		return
	}
	asked, delay := c.asked, time.Duration(0)
	if last != nil && last.Drawing != next.Drawing {
		delay = penRest
	}
	c.searches.Do(c.deps.Loop, func() { c.search(next, asked, delay) })
}

// search waits, looks for the change, and shows it. It gives up if the user asks something else. It blocks.
func (c *Panel) search(attempt *fooling.Attempt, asked *question, delay time.Duration) {
	time.Sleep(delay)
	start, breathed := time.Now(), time.Time{}
	found := adversarial.Search(attempt.Network, attempt.Drawing[:], attempt.Target, func(step int) bool {
		if time.Since(breathed) > breathEvery {
			if c.pending && c.asked == asked {
				c.progress = float64(step) / adversarial.Steps
				c.canvas.Invalidate()
			}
			widget.Breathe()
			breathed = time.Now()
		}
		return c.asked == asked
	})
	if c.asked != asked {
		return
	}
	if c.pending {
		c.growth = 0
	}
	attempt.Fooling, c.shown, c.pending = found, attempt, false
	c.compare()
	c.deps.Loop.Refresh()

	const nap = 50 * time.Millisecond
	for rest := (runShare - 1) * time.Since(start); rest > 0 && c.asked == asked && asked.model.Training; rest -= nap {
		time.Sleep(nap)
	}
}
