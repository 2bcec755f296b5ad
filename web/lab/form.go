// Package lab is the state behind the Train view: the settings as they have been
// typed, and the runs that they led to. It has nothing of the browser in it.
package lab

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/preset"
)

// Form is every setting by its option's name, as text. Text that is wrong is kept
// as it is, so that it can be put right.
type Form map[string]string

// NewForm returns the settings of a preset, or of the default one if there is no such preset.
func NewForm(name string) Form {
	f := Form{"preset": cmp.Or(name, preset.Default)}
	recipe := f.Preset().Recipe()
	for _, o := range preset.Options {
		f[o.Name] = o.Get(recipe)
	}
	return f
}

// Preset returns the preset that the form started from.
func (f Form) Preset() preset.Preset {
	p, err := preset.Find(f["preset"])
	if err != nil {
		p, _ = preset.Find(preset.Default)
	}
	return p
}

// Check returns the form's recipe, and a message for each setting that is wrong
// for these images.
func (f Form) Check(images dataset.Source) (preset.Recipe, map[string]string) {
	problems := map[string]string{}
	var recipe preset.Recipe
	// Parse stops at the first problem, so leave each out in turn to find the rest.
	for rest := maps.Clone(f); ; {
		var err error
		recipe, err = preset.Parse(rest)
		bad, ok := errors.AsType[*preset.OptionError](err)
		if !ok || problems[bad.Option] != "" {
			break
		}
		problems[bad.Option] = bad.Err.Error()
		delete(rest, bad.Option)
	}
	if _, err := dataset.Spans(images, recipe.Samples, false); err != nil {
		problems["samples"] = err.Error()
	}
	return recipe, problems
}

// Recipe returns the form's recipe, with the preset's value for any setting that is wrong.
func (f Form) Recipe() preset.Recipe {
	recipe, _ := f.Check(new(dataset.Sharded))
	return recipe
}

// Changes lists the settings that differ from the preset's, as "rate 0.1".
func (f Form) Changes() (changes []string) {
	recipe := f.Recipe()
	original := f.Preset().Recipe()
	for _, o := range preset.Options {
		switch value := o.Get(recipe); {
		case value == o.Get(original):
		case o.Name == "layers":
			changes = append(changes, value)
		case o.Switch && value == "true":
			changes = append(changes, o.Name)
		default:
			changes = append(changes, o.Name+" "+value)
		}
	}
	return changes
}

// Row is one layer in the editor: "conv" and "8x5", say.
type Row struct{ Kind, Size string }

// Rows returns the layers.
func (f Form) Rows() (rows []Row) {
	for _, part := range strings.SplitN(f["layers"], ",", nn.MaxLayers+1) {
		kind, size, _ := strings.Cut(strings.TrimLeft(part, " "), " ")
		rows = append(rows, Row{kind, size})
	}
	return rows
}

// Edit replaces `remove` rows, from row i, with others.
func (f Form) Edit(i, remove int, with ...Row) {
	var parts []string
	for _, row := range slices.Replace(f.Rows(), i, i+remove, with...) {
		// A comma would start another layer. In a number, it can only be a decimal one.
		if parts = append(parts, row.Kind); row.Size != "" {
			parts[len(parts)-1] += " " + strings.ReplaceAll(row.Size, ",", ".")
		}
	}
	f["layers"] = strings.Join(parts, ", ")
}

// Plan returns the stages of as many rows as are right.
func (f Form) Plan() nn.Plan {
	a := f.Preset().Recipe().Architecture
	a.Layers = nil
	for _, row := range f.Rows() {
		layers, err := nn.ParseLayers(row.Kind + " " + row.Size)
		if err != nil {
			break
		}
		a.Layers = append(a.Layers, layers...)
	}
	plan, _ := a.Plan() // Check reports the error
	return plan
}
