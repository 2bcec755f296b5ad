package formats

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/preset"
)

// Hints names what may be said about a file that does not say it itself.
var Hints = []string{"layers", "loss", "mean", "deviation", "invert", "classes", "framing"}

// given returns a hint, or "" if it is absent or blank.
func (o Options) given(name string) string { return strings.TrimSpace(o.Hints[name]) }

// applyHints changes an architecture, which must have its last layer, as the hints say.
func applyHints(a *nn.Architecture, hints map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(hints)) {
		if err := hint(a, name, hints[name]); err != nil {
			return err
		}
	}
	return nil
}

func hint(a *nn.Architecture, name, value string) error {
	var err error
	switch recipe := (preset.Recipe{Architecture: *a}); name {
	case "layers":
	case "loss", "invert":
		err = recipe.Set(name, value)
		*a = recipe.Architecture
		return err
	case "mean":
		a.Scaling.Mean, err = preset.ParseNumber(cmp.Or(strings.TrimSpace(value), "0"), -1e6, 1e6)
	case "deviation":
		a.Scaling.Deviation, err = preset.ParseNumber(cmp.Or(strings.TrimSpace(value), "1"), 1e-6, 1e6)
	case "classes":
		err = nameOutputs(a, strings.TrimSpace(value))
	case "framing":
		err = setFraming(a, strings.TrimSpace(value))
	default:
		return preset.UnknownAmong(name, Hints)
	}
	return preset.Blame(name, err)
}

func nameOutputs(a *nn.Architecture, names string) error {
	if names == "" {
		return nil
	}
	classes, err := class.Parse(names)
	if err != nil {
		return err
	}
	classes.Give(a)
	if outputs := a.Layers[len(a.Layers)-1].Units; classes != class.Digits || outputs != digit.Bits {
		return classes.CheckOutputs(outputs)
	}
	return nil
}

func setFraming(a *nn.Architecture, name string) error {
	switch name {
	case "":
	case "mass":
		a.Framing = ink.MassFraming
	case ink.BoxFraming:
		a.Framing = ink.BoxFraming
	default:
		return fault.New("framing-hint", "%.40q is not mass (as in MNIST) or box (as in Quick, Draw!)", name)
	}
	return nil
}
