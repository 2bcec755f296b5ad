package main

import (
	"errors"
	"flag"
	"fmt"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/weights/formats"
)

func defineConvert(c *console, flags *flag.FlagSet) func([]string) error {
	hints, asJSON := hintFlags(flags), jsonFlag(flags)
	return func(paths []string) error {
		if len(paths) != 2 {
			return errors.New("convert needs two files: the model, and the one to write")
		}
		in, out := paths[0], paths[1]
		format, err := formats.OfFile(out)
		if err != nil {
			return err
		}
		c.outliveReaders()
		network, err := c.openModel(in, hints)
		if err != nil {
			return err
		}
		content, err := format.Encode(network)
		if err == nil {
			err = c.checkWritable(out)
		}
		if err == nil {
			err = c.finishing(func() error { return writeFile(out, content) })
		}
		if err != nil {
			return err
		}

		// A wrong guess at the inputs' scaling shows in the accuracy.
		layers := network.Architecture().Layers.String()
		classes := class.Of(network)
		report, line := map[string]any{"layers": layers, "format": format.Name, "classes": classes}, out+": "+layers
		if classes != class.Digits {
			line = fmt.Sprintf("%s; %d classes: %v", line, classes.Len(), classes)
		} else if mnist, err := embeddedData(); err == nil {
			s, err := c.score(network.Folded(), mnist, "")
			if err != nil {
				return err
			}
			report["accuracy"], line = s.Accuracy, fmt.Sprintf("%s; %v on MNIST", line, s)
		}
		if *asJSON {
			return c.printJSON(report)
		}
		_, err = fmt.Fprintln(c.out, line)
		return err
	}
}
