package main

import (
	"flag"
	"fmt"
)

func defineEval(c *console, flags *flag.FlagSet) func([]string) error {
	openModel, openData, asJSON := modelFlags(flags), c.dataFlag(flags), jsonFlag(flags)
	return func([]string) error {
		network, err := openModel()
		if err != nil {
			return err
		}
		images, err := openData()
		if err != nil {
			return err
		}
		s, err := c.score(network, images)
		if err != nil {
			return err
		}
		if *asJSON {
			return c.printJSON(s)
		}
		_, err = fmt.Fprintln(c.out, s)
		return err
	}
}
