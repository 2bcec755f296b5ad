package main

import (
	"flag"
	"fmt"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/preset"
)

func defineEval(c *console, flags *flag.FlagSet) func([]string) error {
	name, hints := modelFlags(flags)
	c.dataFlag(flags)
	asJSON := jsonFlag(flags)
	return func([]string) error {
		network, err := c.openModelForData(*name, hints)
		if err != nil {
			return err
		}
		images, err := c.openData()
		if err != nil {
			return err
		}
		s, err := c.score(network.Folded(), images, hints["classes"])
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

// score is how a model does on some images.
type score struct {
	Accuracy float64 `json:"accuracy"`
	Correct  int     `json:"correct"`
	Total    int     `json:"total"`
}

func (s score) String() string {
	return fmt.Sprintf("%.2f%% (%d of %d)", 100*s.Accuracy, s.Correct, s.Total)
}

// score tests a network on images, whose labels may have been given names.
func (c *console) score(network *nn.Network, d data, names string) (s score, err error) {
	defer c.progress.clear()
	labels := dataset.About(d).Classes
	classes, err := preset.NameLabels(labels, names)
	if err != nil {
		return s, err
	}
	known := class.Of(network)
	if _, err := classes.Among(known); err != nil {
		if classes.AreNumbers() && !known.AreNumbers() {
			err = fmt.Errorf("%w (--data chooses the images, and --classes names their labels)", err)
		}
		return s, err
	}
	spans, total := dataset.Scored(d, d.whole)
	for _, span := range spans {
		set, err := d.Read(span.Part, span.From, span.To)
		if err != nil {
			return s, err
		}
		set.Classes = classes
		if set, err = ink.ForNetwork(network, set); err != nil {
			return s, err
		}
		s.Correct, s.Total = s.Correct+set.Correct(network), s.Total+set.Len()
		c.progress.show("scoring", s.Total, total)
	}
	s.Accuracy = float64(s.Correct) / float64(s.Total)
	return s, nil
}
