package main

import (
	"flag"
	"fmt"

	"github.com/inkling-nn/inkling/nn/dataset"
)

func defineEval(c *console, flags *flag.FlagSet) func([]string) error {
	model, data, asJSON := modelFlag(flags), dataFlag(flags), jsonFlag(flags)
	return func([]string) error {
		network, err := openModel(*model)
		if err != nil {
			return err
		}
		source, err := openData(*data)
		if err != nil {
			return err
		}
		test, err := source.Read(dataset.Test, 0, source.Len(dataset.Test))
		if err != nil {
			return err
		}
		correct := test.Correct(network)
		accuracy := float64(correct) / float64(test.Len())
		if *asJSON {
			return c.printJSON(map[string]any{"accuracy": accuracy, "correct": correct, "total": test.Len()})
		}
		_, err = fmt.Fprintf(c.out, "%.2f%% (%d of %d)\n", 100*accuracy, correct, test.Len())
		return err
	}
}
