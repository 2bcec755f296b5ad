package fool

import (
	"fmt"

	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/words"
)

// targetChoice is a class that the user could ask for.
type targetChoice struct {
	name          string
	chosen, given bool // given is whether it is the network's answer already
}

func (c *Panel) targets() (choices []targetChoice) {
	drawn := !c.subject.Blank()
	for label, name := range c.subject.Classes().List() {
		given := drawn && label == c.comparison.Drawing.Digit
		choices = append(choices, targetChoice{name, label == c.shown.Target && (drawn || c.choice.Target >= 0), given})
	}
	return choices
}

// hasButtons reports whether each class has a button. Otherwise they are in a menu.
func (c *Panel) hasButtons() bool {
	return !sketch.Many(c.subject.Classes()) && sketch.Short(c.subject.Classes())
}

func (c *Panel) percent() string { return fmt.Sprint(c.choice.Percent, "%") }

func (c *Panel) label() string {
	return tr("The drawing plus the change, and the drawing plus noise.") + " " + c.outcome()
}

func (c *Panel) named(label int) string {
	return words.AClass(panel.Brief(c.subject.Classes().Name(label)))
}

func (c *Panel) outcome() string {
	switch r := c.comparison; {
	case c.subject.Blank():
		return c.subject.Say("Draw a digit first.", "Draw something first.")
	case c.pending:
		return tr("Looking for the smallest change that makes it %s…", c.named(r.Target))
	case !c.hasResult():
		return tr("The search found no change that makes it %s. Try another answer.", c.named(r.Target))
	default:
		change := c.effect(r.Changed.Digit, "With the change it still reads %s.", "With the change it reads %s.")
		if c.choice.Percent == 100 {
			change = tr("This change is just enough to make it read %s.", c.named(r.Changed.Digit))
		}
		return change + " " + c.effect(r.Noisy.Digit, "With the noise it still reads %s.", "With the noise it reads %s.")
	}
}

func (c *Panel) effect(answer int, same, other words.Phrase) string {
	if answer == c.comparison.Drawing.Digit {
		return tr(same, c.named(answer))
	}
	return tr(other, c.named(answer))
}

func (c *Panel) legend() string {
	legend := tr("Blue adds ink, and orange takes it away.")
	if r := c.comparison; c.hasResult() {
		legend += " " + tr("Both have the length √Σ(Δpixel)² = %s, which is %.0f%% of the drawing’s.",
			words.Number("%.2f", r.Length), 100*r.Share())
	}
	return legend
}
