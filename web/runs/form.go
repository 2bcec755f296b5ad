package runs

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/preset"
)

// Form is every setting by its option's name, as text. Text that is wrong is kept
// as it is, so that it can be put right.
type Form map[string]string

// NewForm returns the settings of a preset, or of the default one if there is no such preset.
func NewForm(name string) Form {
	name = cmp.Or(name, preset.Default)
	return formOf(name, Form{"preset": name}.Preset().Recipe())
}

func formOf(name string, recipe preset.Recipe) Form {
	f := Form{"preset": name}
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

// Check returns the form's recipe, and what is wrong with each setting that is.
func (f Form) Check() (preset.Recipe, map[string]error) {
	problems := map[string]error{}
	// Parse stops at the first problem, so leave each out in turn to find the rest.
	for rest := maps.Clone(f); ; {
		recipe, err := preset.Parse(rest)
		bad, ok := errors.AsType[*preset.OptionError](err)
		if !ok || problems[bad.Option] != nil {
			return recipe, problems
		}
		problems[bad.Option] = bad.Err
		delete(rest, bad.Option)
	}
}

// Recipe returns the form's recipe, with the preset's value for any setting that is wrong.
func (f Form) Recipe() preset.Recipe {
	recipe, _ := f.Check()
	return recipe
}

// Tidy returns the form with each setting in its usual spelling: "0.5" for ",50".
func (f Form) Tidy() Form { return formOf(f.Preset().Name, f.Recipe()) }

// With returns a copy of the form, with some settings changed.
func (f Form) With(options map[string]string) Form {
	changed := maps.Clone(f)
	maps.Copy(changed, options)
	return changed
}

// Changes lists the settings that differ from those of another form, in the order of the options.
func (f Form) Changes(from Form) (changes []Param) {
	for _, o := range preset.Options {
		if f[o.Name] != from[o.Name] {
			changes = append(changes, Param{o.Name, f[o.Name]})
		}
	}
	return changes
}

// Shapes reports whether an option makes the network what it is, and so cannot change once there is one.
func Shapes(option string) bool {
	return slices.Contains([]string{"layers", "loss", "invert"}, option) || slices.Contains(initializers, option)
}

// Fixed reports whether an option must be the same in every leg of a run.
func Fixed(option string) bool { return Shapes(option) || option == "classes" }

// initializers are the options that only choose the first weights.
var initializers = []string{"init", "gain"}

// Row is one layer in the editor: "conv" and "8x5", say.
type Row struct{ Kind, Size string }

// Rows returns the layers.
func (f Form) Rows() (rows []Row) {
	for _, part := range strings.SplitN(f["layers"], ",", nn.MaxLayers+1) {
		kind, size, _ := strings.Cut(strings.TrimLeft(part, " "), " ")
		rows = append(rows, Row{strings.ToLower(kind), size})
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
	plan, _ := nn.TabLimits.Plan(a) // Check reports the error
	return plan
}
