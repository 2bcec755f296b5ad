package figure

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/preset"
)

// Attributes are those of a tag, or the query of embed.html. Those that mean
// nothing to a figure, such as class, are ignored.
type Attributes map[string]string

// Word returns an attribute in lower case, or fallback if it is absent or empty.
func (a Attributes) Word(name, fallback string) string {
	return cmp.Or(strings.ToLower(strings.TrimSpace(a[name])), fallback)
}

// Show names the figure.
func (a Attributes) Show() string { return a.Word("show", Kinds[0].Name) }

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
