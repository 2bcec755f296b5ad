package train

import (
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/runs"
)

// Fields edits the options other than the preset and the layers.
type Fields struct {
	Settings *runs.Settings
	List     []runs.Field
}

func (c *View) fields() []runs.Field {
	return slices.DeleteFunc(slices.Clone(runs.Fields), func(f runs.Field) bool {
		return !c.offers(f.Option) || isNames(f) && !c.Board.Settings.TakesNames()
	})
}

func (c *Fields) text(f runs.Field) string   { return c.Settings.Form[f.Option] }
func (c *Fields) problem(f runs.Field) error { return c.Settings.Problems[f.Option] }
func (c *Fields) isWrong(f runs.Field) bool  { return c.problem(f) != nil }

// isChosen reports whether a choice is the option's value, however the address has spelt that.
func (c *Fields) isChosen(f runs.Field, choice string) bool {
	return !c.isWrong(f) && strings.EqualFold(choice, optionOf(f).Get(c.Settings.Recipe))
}

func optionOf(f runs.Field) preset.Option {
	return preset.Options[slices.IndexFunc(preset.Options, func(o preset.Option) bool { return o.Name == f.Option })]
}

func isNames(f runs.Field) bool  { return f.Option == "classes" }
func isNumber(f runs.Field) bool { return !isNames(f) && !isChoice(f) }
func isChoice(f runs.Field) bool { return optionOf(f).Choices != nil }

// maxLength is in characters, of which each may take three bytes.
func maxLength(f runs.Field) int { return runs.MaxText(f.Option) / 3 }

func fieldClass(f runs.Field) string {
	if isNames(f) {
		return "field wide"
	}
	return "field"
}

func choiceLabel(choice string) string {
	switch choice {
	case "true":
		return tr("yes")
	case "false":
		return tr("no")
	}
	return choice
}
