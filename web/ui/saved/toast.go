package saved

import "github.com/inkling-nn/inkling/web/models"

// Toast tells of a model that is dropped on another view than Saved, whose card has the details.
type Toast struct {
	opening
	muted bool            // the Saved view is showing
	seen  *models.Attempt // the last that was dismissed, or whose end the card has shown
}

// Compute is called by Vugu before each render.
func (c *Toast) Compute() {
	if c.update(); c.muted && !c.attempt.Busy() {
		c.dismiss()
	}
}

func (c *Toast) dismiss()    { c.seen = c.attempt }
func (c *Toast) shows() bool { return !c.muted && c.attempt.File != "" && c.attempt != c.seen }

func (c *Toast) hasDetails() bool {
	return !c.attempt.Busy() && (c.attempt.Network != nil || c.attempt.Unclear)
}

// invitation is the text of the link to the card.
func (c *Toast) invitation() string {
	switch {
	case c.attempt.Err != nil:
		return tr("Say what it lacks")
	case c.workedOut() != "":
		return tr("See what was worked out")
	}
	return tr("See it in Saved")
}
