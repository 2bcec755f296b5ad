package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/lab"
)

// Settings edits a recipe, and keeps it in the address so that a link replays it.
type Settings struct {
	form     lab.Form
	recipe   preset.Recipe
	problems map[string]string
	plan     nn.Plan
	unfolded bool
}

// field is a setting as the page words it.
type field struct{ option, label string }

var fields = []field{
	{"rate", "Step size (learning rate)"}, {"batch", "Images a step (batch)"}, {"epochs", "Passes (epochs)"}, {"samples", "Training images"},
	{"loss", "Cost (loss)"}, {"optimizer", "Optimiser"}, {"schedule", "Step size over time"}, {"momentum", "Momentum (sgd)"},
	{"l2", "Pull to small weights (L2)"}, {"smoothing", "Label smoothing"}, {"init", "First weights"}, {"seed", "Seed"},
	{"augment", "Distort images (augment)"}, {"invert", "Invert pixels"}, {"shuffle", "Shuffle"}, {"evaluate", "When to measure"},
}

// newRows is each kind of layer as it is when chosen.
var newRows = []lab.Row{
	{Kind: "dense", Size: "32"}, {Kind: "conv", Size: "8x3"}, {Kind: "pool", Size: "2"}, {Kind: "relu"}, {Kind: "sigmoid"},
	{Kind: "tanh"}, {Kind: "dropout", Size: "0.2"}, {Kind: "batchnorm"},
}

func newSettings() *Settings {
	c := &Settings{form: lab.NewForm("")}
	c.check()
	return c
}

func (c *Settings) check() {
	c.recipe, c.problems = c.form.Check()
	c.plan = c.form.Plan()
	c.unfolded = c.unfolded || len(c.problems) > 0
}

// read takes the settings from an address's query.
func (c *Settings) read(query string) {
	params := global("URLSearchParams").New(query)
	given := func(name string) (string, bool) {
		if value := params.Call("get", name); !value.IsNull() {
			// Nothing longer is a setting, and Vugu cannot show more than 16 KiB.
			return strings.ToValidUTF8(value.String()[:min(len(value.String()), 2000)], ""), true
		}
		return "", false
	}
	name, _ := given("preset")
	c.form = lab.NewForm(name)
	for _, o := range preset.Options {
		if value, ok := given(o.Name); ok {
			c.form[o.Name] = value
		}
	}
	c.check()
	c.unfolded = c.unfolded || len(c.form.Changes()) > 0
}

// changed checks the form, and writes it to the address.
func (c *Settings) changed() {
	c.check()
	params := global("URLSearchParams").New()
	params.Call("set", "preset", c.form["preset"])
	for _, o := range preset.Options {
		params.Call("set", o.Name, c.form[o.Name])
	}
	global("history").Call("replaceState", nil, "", "#train?"+params.Call("toString").String())
}

func (c *Settings) choosePreset(event vugu.DOMEvent) {
	c.form = lab.NewForm(valueOf(event))
	c.changed()
}

func (c *Settings) set(option string, event vugu.DOMEvent) {
	c.form[option] = valueOf(event)
	c.changed()
}

func (c *Settings) edit(i, remove int, with ...lab.Row) {
	c.form.Edit(i, remove, with...)
	c.changed()
}

func (c *Settings) setKind(i int, kind string) { c.edit(i, 1, rowOf(kind)) }

func rowOf(kind string) lab.Row {
	return newRows[max(slices.IndexFunc(newRows, func(r lab.Row) bool { return r.Kind == kind }), 0)]
}

// addHidden puts a layer of neurons before the last.
func (c *Settings) addHidden() {
	activation := lab.Row{Kind: pick(strings.Contains(c.form["layers"], "sigmoid"), "sigmoid", "relu")}
	c.edit(len(c.form.Rows())-1, 0, newRows[0], activation)
}

func (c *Settings) choices(option string) []string {
	return preset.Options[slices.IndexFunc(preset.Options, func(o preset.Option) bool { return o.Name == option })].Choices
}

func (c *Settings) shape(row int) string {
	if row >= len(c.plan) {
		return ""
	}
	stage := c.plan[row]
	return "→ " + stage.Out.String() + pick(stage.Parameters > 0, fmt.Sprint(" · ", count(stage.Parameters)), "")
}

func (c *Settings) invalid(option string) string {
	return pick(c.problems[option] != "", "true", "false")
}
