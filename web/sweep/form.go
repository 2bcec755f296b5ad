// Package sweep is a set of runs that differ in one option, in their seeds, or in both. A [Form] is a
// sweep as it is typed, a [Plan] gives each run its options, and [Results] compare the runs by their
// validation accuracy. Package runs trains them.
package sweep

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/words"
)

// MaxRuns is the most runs that a sweep may have. Each leaves a network to be kept.
const MaxRuns = 30

// MaxText is how many bytes of a sweep's values are kept.
const MaxText = 6000

// Form is a sweep as it has been typed. Text that is wrong stays, to be put right. The zero value is no sweep.
type Form struct {
	Option string // that varies; empty if only the seed does
	Values string
	Seeds  string // how many for each value; empty for one
}

// Read returns the sweep in an address or a figure's attributes, such as sweep=rate:0.1,1,10 and seeds=3.
func Read(params map[string]string) Form {
	option, values, _ := strings.Cut(words.Shorten(params["sweep"], MaxText), ":")
	f := Form{Option: strings.ToLower(strings.TrimSpace(option)), Values: values, Seeds: words.Shorten(params["seeds"], 30)}
	if f.Option == "" && values != "" {
		f.Option = "?"
	}
	return f
}

// Given reports whether the form asks for more than a single run.
func (f Form) Given() bool { return f.Option != "" || !f.oneSeed() }

func (f Form) oneSeed() bool {
	_, err := preset.ParseWhole(cmp.Or(strings.TrimSpace(f.Seeds), "1"), 1, 1)
	return err == nil
}

// Options returns the names of the options that a sweep can vary.
func Options() []string {
	return slices.DeleteFunc(preset.Names(), func(name string) bool {
		return name == "preset" || name == "classes" || name == "evaluate"
	})
}

// Plan returns the runs that the form asks for. Its error is a [*preset.OptionError] of "sweep" or "seeds".
func (f Form) Plan() (Plan, error) {
	p := Plan{Option: f.Option, Seeds: 1}
	var err error
	if f.Option != "" {
		if p.Values, err = f.values(); err != nil {
			return Plan{}, preset.Blame("sweep", err)
		}
	}
	if !f.oneSeed() {
		seeds, err := preset.ParseWhole(f.Seeds, 1, MaxRuns)
		if err != nil {
			return Plan{}, preset.Blame("seeds", err)
		}
		p.Seeds = int(seeds)
	}
	switch {
	case p.Option == "seed" && p.Seeds > 1:
		return Plan{}, preset.Blame("seeds", fault.New("seeds-twice", "the values are seeds already, so this must be 1"))
	case p.Len() > MaxRuns:
		return Plan{}, preset.Blame("sweep", fault.New("sweep-too-large",
			"that makes %d runs, and a sweep may have %d", p.Len(), MaxRuns))
	case p.Option != "" && (len(p.Values) == 0 || p.Len() == 1):
		return Plan{}, preset.Blame("sweep", fault.New("sweep-too-small",
			"give two values or more, with %q between them", strings.TrimSpace(separator(p.Option))))
	}
	return p, nil
}

// values returns each value in its usual spelling. Numbers are put in order.
func (f Form) values() (values []string, err error) {
	if !slices.Contains(Options(), f.Option) {
		err := fault.New("cannot-sweep", "%.40q is not an option that a sweep can vary", f.Option)
		return nil, fault.Suggest(err, preset.Meant(f.Option, Options()))
	}
	for _, text := range f.split() {
		var recipe preset.Recipe
		if err := recipe.Set(f.Option, text); err != nil {
			return nil, err
		}
		value := optionNamed(f.Option).Get(recipe)
		if slices.Contains(values, value) {
			return nil, fault.New("value-twice", "%.60s is there twice", value)
		}
		values = append(values, value)
	}
	if isNumeric(f.Option) {
		sort.SliceStable(values, func(i, j int) bool { return number(values[i]) < number(values[j]) })
	}
	return values, nil
}

// split divides the values at semicolons if there are any, and layers at nothing else. Otherwise spaces divide
// them, and so do commas, unless spaces set apart numbers that have commas of their own: "0,1 0,5".
func (f Form) split() (values []string) {
	text := strings.Trim(strings.NewReplacer("，", ",", "、", ",", "；", ";").Replace(f.Values), ", ")
	parts := strings.Fields(text)
	isNoValue := func(part string) bool { return new(preset.Recipe).Set(f.Option, strings.Trim(part, ",")) != nil }
	switch {
	case f.Option == "layers" || strings.Contains(text, ";"):
		parts = strings.Split(text, ";")
	case len(parts) == 1 || slices.ContainsFunc(parts, isNoValue):
		parts = strings.Fields(strings.ReplaceAll(text, ",", " "))
	}
	for _, part := range parts {
		if value := strings.Trim(part, ", "); value != "" {
			values = append(values, value)
		}
	}
	return values
}

func separator(option string) string {
	if option == "layers" {
		return "; "
	}
	return ", "
}

func optionNamed(name string) preset.Option {
	return preset.Options[slices.IndexFunc(preset.Options, func(o preset.Option) bool { return o.Name == name })]
}

func isNumeric(option string) bool { return option != "layers" && optionNamed(option).Choices == nil }

// number reads a value in its usual spelling.
func number(value string) float64 {
	x, _ := strconv.ParseFloat(value, 64)
	return x
}
