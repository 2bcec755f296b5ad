package train

import (
	"slices"

	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/sweep"
)

// SweepFields asks for a sweep: the option to vary, its values, and how many seeds each has.
type SweepFields struct{ View *View }

func (c *SweepFields) settings() *runs.Settings { return c.View.Board.Settings }
func (c *SweepFields) form() sweep.Form         { return c.settings().Sweep }

func (c *SweepFields) problem(field string) error { return c.settings().Problems[field] }
func (c *SweepFields) isWrong(field string) bool  { return c.problem(field) != nil }

func (c *SweepFields) isShown() bool {
	offered := c.View.allows("sweep") || c.View.allows("seeds") || c.showsValues() || c.isWrong("sweep")
	return offered && (c.View.unfolded || c.View.attributes.Limited() || c.form().Given())
}

// showsValues is also true where an author offers the option that varies, whose own field then has no use.
func (c *SweepFields) showsValues() bool {
	return c.form().Option != "" && (c.View.allows("sweep") || c.View.allows(c.form().Option))
}

func (c *SweepFields) showsSeeds() bool {
	return c.View.allows("seeds") && (c.form().Option != "seed" || c.isWrong("seeds"))
}

// choices returns the options that the reader may vary: those that an author offers or sweeps, or else all.
func (c *SweepFields) choices() []string {
	authors := sweep.Read(c.View.attributes).Option
	choices := slices.DeleteFunc(sweep.Options(), func(name string) bool { return !c.View.allows(name) && name != authors })
	if len(choices) == 0 {
		choices = sweep.Options()
	}
	choices = slices.DeleteFunc(choices, c.settings().Locked)
	if option := c.form().Option; option != "" && !slices.Contains(choices, option) {
		choices = append(choices, option) // so that the field shows what is wrong
	}
	return append([]string{""}, choices...)
}

// optionLabel returns an option's name as its field has it.
func optionLabel(option string) string {
	switch label := runs.FieldOf(option).Label; {
	case option == "":
		return tr("nothing")
	case option == "layers":
		return tr("Layers")
	case label != "":
		return tr(label)
	}
	return option
}

func (c *SweepFields) valuesLabel() string {
	if c.form().Option == "layers" {
		return tr("Networks, with ; between them")
	}
	if c.View.allows("sweep") {
		return tr("Values to try")
	}
	return tr("Values to try: %s", optionLabel(c.form().Option))
}
