package main

import (
	"flag"
	"fmt"

	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/preset"
)

func defineBaseline(c *console, flags *flag.FlagSet) func([]string) error {
	openData, asJSON := c.dataFlag(flags), jsonFlag(flags)
	samples := flags.Int("samples", 50_000, "the most training images to use")
	names := flags.String("classes", "", "`names` for labels that are numbers, in order and separated by commas")
	return func([]string) error {
		if *samples < 1 {
			return fmt.Errorf("samples: %d is not 1 or more", *samples)
		}
		source, err := openData()
		if err != nil {
			return err
		}
		classes, err := preset.NameLabels(dataset.About(source).Classes, *names)
		if err != nil {
			return err
		}
		data, err := dataset.ReadSplit(source, min(*samples, source.Len(dataset.Train)), false)
		if err != nil {
			return err
		}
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
