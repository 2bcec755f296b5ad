package main

import (
	"cmp"
	"flag"
	"fmt"

	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/preset"
)

func defineBaseline(c *console, flags *flag.FlagSet) func([]string) error {
	c.dataFlag(flags)
	asJSON := jsonFlag(flags)
	var samples int64
	flags.Func("samples", "the most training images to use (default 50000 of MNIST, or all of --data)", func(text string) (err error) {
		samples, err = preset.ParseWhole(text, 1, dataset.MaxImages)
		return err
	})
	names := flags.String("classes", "", "`names` for labels that are numbers, in order and separated by commas")
	return func([]string) error {
		source, err := c.openData()
		if err != nil {
			return err
		}
		classes, err := preset.NameLabels(dataset.About(source).Classes, *names)
		if err != nil {
			return err
		}
		usual := (&preset.Recipe{Samples: 50_000}).SamplesOf(source.Source)
		data, err := dataset.ReadSplit(source, min(cmp.Or(int(samples), usual), source.Len(dataset.Train)), false)
		if err != nil {
			return err
		}
		c.announce(source, data.Train.Len())
		var scores []baseline.Score
		report := func(s baseline.Score) {
			if scores = append(scores, s); !*asJSON {
				fmt.Fprintf(c.out, "%s\t%.2f%% (%d of %d)\n", s.Name, 100*s.Accuracy(), s.Correct, s.Total)
			}
		}
		report(baseline.Guess(data.Test))
		report(baseline.Darkness(data.Train, data.Test))
		if err := baseline.CheckSVM(classes); err != nil {
			fmt.Fprintln(c.log, err)
		} else {
			report(baseline.DefaultSVM.Score(data.Train, data.Test))
			report(baseline.TunedSVM.Score(data.Train, data.Test))
		}
		if *asJSON {
			return c.printJSON(map[string]any{"baselines": scores})
		}
		return nil
	}
}
