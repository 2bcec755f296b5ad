package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/lab"
)

// Settings edits a recipe.
type Settings struct {
	*shared
	form     lab.Form
	recipe   preset.Recipe
	problems map[string]string
	plan     nn.Plan
	unfolded bool
	onChange func() // after the reader has changed something

	origin *model // whose layers and weights a run starts from; nil for new ones
}

// field is a setting as the page words it.
type field struct {
	option string
	label  phrase
}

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

func newSettings(s *shared) *Settings {
	c := &Settings{shared: s, form: lab.NewForm(""), onChange: func() {}}
	c.check()
	return c
}

func (c *Settings) check() {
	if c.origin != nil && c.origin.info.ID != "" {
		c.form["layers"], c.form["loss"] = c.origin.info.Layers, c.origin.info.Loss
	}
	c.recipe, c.problems = c.form.Check(c.data.Source())
	c.plan = c.form.Plan()
	c.unfolded = c.unfolded || len(c.problems) > 0
}

// offers reports whether the reader may change an option.
func (c *Settings) offers(option string) bool {
	return c.attributes.Allows(option) && (c.origin == nil || !slices.Contains([]string{"layers", "loss", "init", "invert"}, option))
}

func (c *Settings) fields() []field {
	return slices.DeleteFunc(slices.Clone(fields), func(f field) bool { return !c.offers(f.option) })
}

// take replaces the form with a preset and what the other options change.
func (c *Settings) take(options map[string]string) {
	c.form = lab.NewForm(options["preset"])
	for name, value := range options {
		// Nothing longer is a setting, and Vugu cannot show more than 16 KiB.
		c.form[name] = cmp.Or(shorten(value, 2000), pick(name == "preset", preset.Default, ""))
	}
	c.fit(options)
}

// fit gives the preset no more images than there are, unless the options ask for a number.
func (c *Settings) fit(options map[string]string) {
	if options["samples"] == "" {
		recipe := c.form.Preset().Recipe()
		recipe.Fit(options, c.data.Source())
		c.form["samples"] = fmt.Sprint(recipe.Samples)
	}
	c.check()
}

// readAddress takes the settings from the app's address, so that a link replays a run.
// It returns the address of the images, if it has one.
func (c *Settings) readAddress(query string) (data string) {
	params, options := global("URLSearchParams").New(query), map[string]string{}
	for _, name := range preset.Names() {
		if value := params.Call("get", name); !value.IsNull() {
			options[name] = value.String()
		}
	}
	c.take(options)
	c.unfolded = c.unfolded || len(c.form.Changes()) > 0 || params.Call("has", "data").Bool()
	return pick(params.Call("has", "data").Bool(), params.Call("get", "data").String(), "")
}

func (c *Settings) writeAddress() {
	params := global("URLSearchParams").New()
	for _, name := range preset.Names() {
		params.Call("set", name, c.form[name])
	}
	if c.dataAddress != "" {
		params.Call("set", "data", c.dataAddress)
	}
	global("history").Call("replaceState", nil, "", "#train?"+params.Call("toString").String())
}

func (c *Settings) changed() {
	c.check()
	c.onChange()
}

func (c *Settings) choosePreset(event vugu.DOMEvent) {
	options := c.attributes.Options() // an author's settings hold for every preset
	options["preset"] = valueOf(event)
	c.take(options)
	c.onChange()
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
