// Package figure reads the attributes of an embedded figure.
package figure

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/weights"
)

// Attributes are those of a tag, or the query of embed.html. Those that mean
// nothing to a figure, such as class, are ignored.
type Attributes map[string]string

// Word returns an attribute in lower case, or fallback if it is absent or empty.
func (a Attributes) Word(name, fallback string) string {
	return cmp.Or(strings.ToLower(strings.TrimSpace(a[name])), fallback)
}

// Show names the figure.
func (a Attributes) Show() string { return a.Word("show", "draw") }

// Language returns the language without its region: "zh" for zh-CN.
func (a Attributes) Language() string {
	language, _, _ := strings.Cut(a.Word("lang", "en"), "-")
	return language
}

// Model returns a shipped name, a URL, "#" and another figure's name, or nothing.
func (a Attributes) Model() string { return strings.TrimSpace(a["model"]) }

// Options returns the training options that are given.
func (a Attributes) Options() map[string]string {
	options := map[string]string{}
	maps.Copy(options, a)
	maps.DeleteFunc(options, func(name, _ string) bool { return !slices.Contains(preset.Names(), name) })
	return options
}

func (a Attributes) controls() []string {
	return strings.Fields(strings.ReplaceAll(a.Word("controls", ""), ",", " "))
}

// Limited reports whether the author has listed the controls.
func (a Attributes) Limited() bool {
	_, listed := a["controls"]
	return listed
}

// Allows reports whether the reader may touch a control.
func (a Attributes) Allows(control string) bool {
	return !a.Limited() || slices.Contains(a.controls(), control)
}

// Check finds an unknown value, for a figure that has these controls.
func (a Attributes) Check(controls []string) error {
	problems := []error{OneOf("theme", a.Word("theme", "auto"), "auto", "light", "dark"), OneOf("lang", a.Language(), "en", "zh")}
	for _, control := range a.controls() {
		problems = append(problems, OneOf("controls", control, controls...))
	}
	if model := a.Model(); model != "" && !strings.ContainsAny(model, "#./:") && !slices.Contains(weights.Names, model) {
		problems = append(problems, &preset.OptionError{
			Option: "model", Err: fmt.Errorf("%.40q is not %s, a file's URL, or # and another figure's name", model, strings.Join(weights.Names, ", ")),
		})
	}
	return cmp.Or(problems...)
}

// OneOf returns an error unless an attribute's value is among the choices.
func OneOf(attribute, value string, choices ...string) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return &preset.OptionError{Option: attribute, Err: fmt.Errorf("%.40q is not one of %s", value, strings.Join(choices, ", "))}
}
