package sweep

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/protocol"
)

// Plan is a sweep's runs: one for each value with the first seed, then one for each with the next seed, and so on.
type Plan protocol.Sweep

// Len returns how many runs there are.
func (p Plan) Len() int { return p.width() * p.Seeds }

// width is how many runs have each seed.
func (p Plan) width() int { return max(len(p.Values), 1) }

// Changes returns the options that set a run apart, given the first seed.
func (p Plan) Changes(run int, seed uint64) map[string]string {
	changes := map[string]string{"seed": strconv.FormatUint(seed+uint64(run/p.width()), 10)}
	if p.Option != "" {
		changes[p.Option] = p.Values[run%p.width()]
	}
	return changes
}

// FirstSeed returns the seed that [Plan.Changes] was given, from that of one run.
func (p Plan) FirstSeed(run int, seed uint64) uint64 { return seed - uint64(run/p.width()) }

// Form returns the plan as one would type it.
func (p Plan) Form() Form {
	f := Form{Option: p.Option, Values: strings.Join(p.Values, separator(p.Option))}
	if p.Seeds > 1 {
		f.Seeds = strconv.Itoa(p.Seeds)
	}
	return f
}

// Params returns what [Read] takes as sweep and seeds. Either may be empty. They are tidy if the form is right.
func (f Form) Params() (sweep, seeds string) {
	if p, err := f.Plan(); err == nil {
		f = p.Form()
		f.Values = strings.Join(p.Values, strings.TrimSpace(separator(p.Option)))
	}
	if f.Option != "" {
		sweep = f.Option + ":" + f.Values
	}
	return sweep, f.Seeds
}

// usualValues are worth trying whatever the recipe.
var usualValues = map[string]string{
	"batch":     "8, 32, 128, 512",
	"epochs":    "1, 3, 10",
	"frozen":    "0, 1",
	"gain":      "0.01, 0.1, 1, 10, 100",
	"init":      "normal, scaled, zero",
	"l2":        "0, 0.1, 1, 10, 100",
	"momentum":  "0, 0.5, 0.9, 0.99",
	"seed":      "1, 2, 3, 4, 5",
	"smoothing": "0, 0.1, 0.3",
}

// Suggest returns values of an option that are worth trying with a recipe, as one would type them.
func Suggest(option string, recipe preset.Recipe) string {
	var values []string
	switch option {
	case "":
	case "rate":
		for _, times := range []float64{0.001, 0.01, 0.1, 1, 10, 100} {
			values = append(values, strconv.FormatFloat(recipe.Rate*times, 'g', 3, 64))
		}
	case "samples":
		for _, part := range []int{100, 10, 2} {
			values = append(values, strconv.Itoa(max(recipe.Samples/part, 1)))
		}
	case "layers":
		values = widths(recipe.Layers)
	default:
		values = optionNamed(option).Choices
	}
	return cmp.Or(usualValues[option], strings.Join(slices.Compact(slices.Clone(values)), separator(option)))
}

// widths returns some layers with a sixteenth, a quarter and all of the units that each hidden one has.
// If there is none, it adds one.
func widths(layers nn.Layers) (values []string) {
	if len(layers) == 1 {
		return []string{layers.String(), "dense 30, sigmoid, " + layers.String()}
	}
	for _, part := range []int{16, 4, 1} {
		narrower := slices.Clone(layers)
		for i := range len(layers) - 1 {
			narrower[i].Units = (layers[i].Units + part - 1) / part
		}
		values = append(values, narrower.String())
	}
	return values
}
