package main

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"time"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/weights"
)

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

func defineTrain(c *console, flags *flag.FlagSet) func([]string) error {
	options, data, asJSON := optionFlags(flags), dataFlag(flags), jsonFlag(flags)
	out := flags.String("out", "", "the model `file` to write")
	return func([]string) error {
		recipe, err := preset.Parse(options)
		if err != nil {
			return err
		}
		if err := checkWritable(*out); err != nil {
			return err
		}
		source, err := openData(*data)
		if err != nil {
			return err
		}
		if options["samples"] == "" {
			recipe.Samples = min(recipe.Samples, source.Len(dataset.Train))
		}
		return c.train(recipe, source, *out, *asJSON)
	}
}

func (c *console) train(recipe preset.Recipe, source dataset.Source, out string, asJSON bool) error {
	data, err := dataset.ReadSplit(source, recipe.Samples, !recipe.AtEndOnly)
	if err != nil {
		return err
	}
	network, err := experiment.NewNetwork(recipe)
	if err != nil {
		return err
	}
	interrupted, cancel := c.interrupts()
	defer cancel()
	observer := experiment.Observer{Progress: func(experiment.Progress) bool { return interrupted.Err() == nil }}
	if !asJSON {
		observer.Epoch = c.printEpoch
	}
	start := time.Now()
	result, err := experiment.Run(network, recipe, data, observer)
	if err != nil {
		return err
	}
	seconds := time.Since(start).Seconds()

	if out != "" {
		if err := writeFile(out, weights.Encode(network)); err != nil {
			return err
		}
	}
	if asJSON {
		err = c.printJSON(struct {
			experiment.Result
			Seconds float64 `json:"seconds"`
		}{result, seconds})
	} else if result.Accuracy != nil {
		_, err = fmt.Fprintf(c.out, "%.2f%% of the test images, after %.1f s\n", 100**result.Accuracy, seconds)
	}
	if result.Stopped && out != "" {
		return fmt.Errorf("interrupted; the weights so far are in %s", out)
	} else if result.Stopped {
		return errors.New("interrupted")
	}
	return err
}

func (c *console) printEpoch(e experiment.Epoch) {
	line := fmt.Sprintf("epoch %d: loss %.4f", e.Epoch, e.Loss)
	if e.Validation != nil {
		line += fmt.Sprintf(", validation %.2f%%", 100**e.Validation)
	}
	if e.Accuracy != nil {
		line += fmt.Sprintf(", test %.2f%%", 100**e.Accuracy)
	}
	if e.Warning != "" {
		line += "\n  " + e.Warning
	}
	fmt.Fprintln(c.log, line)
}
