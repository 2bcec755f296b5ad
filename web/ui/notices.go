package ui

import (
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/words"
	"github.com/inkling-nn/inkling/weights"
)

// Notices says, in every view, what has become of the user's work.
type Notices struct {
	Library *models.Library
	View    string
}

// unkept says what a reload would lose. Someone who has only drawn has nothing to lose.
func (c *Notices) unkept() string {
	err := c.Library.StoreError()
	if err == nil || c.View == "draw" && len(c.Library.All()) == len(weights.Names) {
		return ""
	}
	var names []string
	for _, n := range c.Library.All() {
		if n.AtRisk() {
			names = append(names, n.Label())
		}
	}
	if len(names) == 0 {
		return words.Error(err) + " " + tr("Nothing new will be kept after a reload, so download what you need.")
	}
	return words.Error(err) + " " + tr("Not saved: %s. Download what you need before you leave, or delete other networks to make room.", strings.Join(names, ", "))
}

func (c *Notices) pointsToInterruptedRun() bool {
	return c.View != "train" && slices.ContainsFunc(c.Library.All(), (*models.Network).Interrupted)
}

func (c *Notices) deletion() string {
	switch d := c.Library.Deleted(); {
	case d == nil:
		return ""
	case d.Drawing != nil:
		return tr("Deleted a drawing of %s.", words.AClass(d.Drawing.Class()))
	case d.Elsewhere:
		return tr("%s has been deleted in another tab.", d.Network.Label())
	default:
		return tr("Deleted %s.", d.Network.Label())
	}
}

func (c *Notices) canUndo() bool { return c.Library.Deleted() != nil && c.Library.Deleted().CanUndo() }
