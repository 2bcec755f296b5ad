package main

import (
	"errors"
	"flag"
	"fmt"
	"time"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/formats"
)

// training is a train command's flags.
type training struct {
	*console
	options, hints map[string]string
	model, out     *string
	asJSON         *bool
}

func defineTrain(c *console, flags *flag.FlagSet) func([]string) error {
	t := &training{console: c, options: optionFlags(flags), hints: hintFlags(flags), asJSON: jsonFlag(flags)}
	c.dataFlag(flags)
	t.model = flags.String("model", "", "a shipped model, `file`, folder or URL to train further, in place of a new network")
	t.out = flags.String("out", "", "the model `file` to write: .safetensors, .onnx or .json")
	return func([]string) error {
		if *t.out != "" {
			c.outliveReaders()
		}
		recipe, network, err := t.begin()
		if err == nil {
			err = recipe.CheckUsed(t.options, network != nil)
		}
		if err != nil {
			return err
		}
		source, err := t.openData()
		if err != nil {
			return err
		}
		if network, err = t.fit(&recipe, network, source.Source); err != nil {
			return err
		}
		// Find out before a long run that its result can be saved.
		if err := t.checkWritable(*t.out); err != nil {
			return err
		}
		format, err := formats.OfFile(*t.out)
		if err != nil {
			format = formats.All[0]
		}
		if _, err := format.Encode(network); err != nil {
			return err
		}
		split, err := dataset.ReadSplit(source, recipe.Samples, !recipe.AtEndOnly)
		if err != nil {
			return err
		}
		t.announce(source, recipe.Samples)
		return t.run(network, recipe, split, format)
	}
}

// fit suits a recipe to its images, and returns the network to train: start, or a new one if that is nil.
func (t *training) fit(recipe *preset.Recipe, start *nn.Network, source dataset.Source) (*nn.Network, error) {
	if start != nil {
		return start, recipe.FitFurther(t.options, source, class.Of(start))
	}
	if err := recipe.Fit(t.options, source); err != nil {
		return nil, err
	}
	return experiment.Start(*recipe, weights.Load)
}

// begin returns the recipe, and the network that --model names or else nil.
func (t *training) begin() (preset.Recipe, *nn.Network, error) {
	if *t.model == "" {
		recipe, err := preset.Parse(t.options)
		if err == nil && len(t.hints) > 0 {
			err = errors.New("--mean, --deviation and --framing describe a model file, and need --model")
		}
		return recipe, nil, err
	}
	for _, name := range formats.Hints {
		if value, given := t.options[name]; given {
			t.hints[name] = value
		}
	}
	network, err := t.openModelForData(*t.model, t.hints)
	if err != nil {
		return preset.Recipe{}, nil, err
	}
	t.options["layers"], t.options["loss"] = network.Architecture().Layers.String(), string(network.Architecture().Loss)
	recipe, err := preset.Parse(t.options)
	return recipe, network, err
}

func (t *training) run(network *nn.Network, recipe preset.Recipe, split dataset.Split, format formats.Format) error {
	interrupted, cancel := t.interrupts()
	defer cancel()
	observer := experiment.Observer{Progress: func(p experiment.Progress) bool {
		t.progress.show("training", p.Images, p.Total)
		return interrupted.Err() == nil
	}}
	observer.Proceed = func() bool { return interrupted.Err() == nil }
	if !*t.asJSON {
		observer.Epoch = t.printEpoch
	}
	start := time.Now()
	result, err := experiment.Run(network, recipe, split, observer)
	if t.progress.clear(); err != nil {
		return err
	}
	seconds := time.Since(start).Seconds()

	if *t.out != "" {
		content, err := format.Encode(network)
		if err == nil {
			err = writeOrRescue(*t.out, content)
		}
		if err != nil {
			return err
		}
	}
	if *t.asJSON {
		err = t.printJSON(struct {
			experiment.Result
			Samples int            `json:"samples"`
			Seconds float64        `json:"seconds"`
			Options map[string]any `json:"options"`
		}{result, recipe.Samples, seconds, recipe.Values(t.options["preset"])})
	} else if result.Accuracy != nil {
		_, err = fmt.Fprintf(t.console.out, "%.2f%% of the test images, after %.1f s\n", 100**result.Accuracy, seconds)
	}
	if result.Stopped && *t.out != "" {
		return fmt.Errorf("interrupted; the weights so far are in %s", *t.out)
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
	c.progress.clear()
	fmt.Fprintln(c.log, line)
}
