package main

import (
	"flag"
	"strings"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/formats"
)

func jsonFlag(flags *flag.FlagSet) *bool { return flags.Bool("json", false, "print JSON") }

var hintHelp = map[string]string{
	"layers":    "the `layers` of a PyTorch state dict, in place of those that are worked out",
	"loss":      "the `loss` that the model was trained with, which gives its last activation",
	"mean":      "the `number` that was subtracted from each input, after dividing by 255",
	"deviation": "the `number` that each input was then divided by",
	"invert":    "the model takes 1 − x for each pixel x",
	"classes":   "`names` for the model's outputs or for labels that are numbers, in order and separated by commas",
	"framing":   "`how` the model's images were framed: mass (as in MNIST) or box (as in Quick, Draw!)",
}

// hintFlags declares a flag for what a model file may leave unsaid, unless there
// is one of that name. Those that are given go into hints.
func hintFlags(flags *flag.FlagSet) (hints map[string]string) {
	hints = map[string]string{}
	for _, name := range formats.Hints {
		set := func(value string) error { hints[name] = value; return nil }
		switch {
		case flags.Lookup(name) != nil:
		case name == "invert":
			flags.BoolFunc(name, hintHelp[name], set)
		default:
			flags.Func(name, hintHelp[name], set)
		}
	}
	return hints
}

// modelFlags declares --model and its hints.
func modelFlags(flags *flag.FlagSet) (name *string, hints map[string]string) {
	const help = "a shipped model (reader, classic), or a `file`, folder or URL: " +
		"safetensors, PyTorch, Keras, TF.js, ONNX or Nielsen's JSON"
	return flags.String("model", weights.Reader, help), hintFlags(flags)
}

// optionFlags declares a flag for each training option, and returns the map into
// which those that are given will go.
func optionFlags(flags *flag.FlagSet) map[string]string {
	options := map[string]string{}
	var presets []string
	for _, p := range preset.All {
		presets = append(presets, p.Name)
	}
	first := preset.Option{Name: "preset", Help: "the recipe that the other flags change (default " + preset.Default + ")", Choices: presets}
	for _, o := range append([]preset.Option{first}, preset.Options...) {
		set := func(value string) error { options[o.Name] = value; return nil }
		switch {
		case o.Switch:
			flags.BoolFunc(o.Name, o.Help, set)
		case o.Choices != nil:
			flags.Func(o.Name, o.Help+": "+strings.Join(o.Choices, ", "), set)
		default:
			flags.Func(o.Name, o.Help, set)
		}
	}
	return options
}
