package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/formats"
)

func (c *console) openModel(location string, hints map[string]string) (*nn.Network, error) {
	file, err := c.readModel(location)
	if err != nil {
		return nil, err
	}
	return c.decodeModel(file, hints)
}

// openModelForData is openModel where --classes names the images' labels. It then
// names the outputs too only for a file that has nothing but numbers for them.
func (c *console) openModelForData(location string, hints map[string]string) (*nn.Network, error) {
	file, err := c.readModel(location)
	if err != nil {
		return nil, err
	}
	if hints["classes"] != "" && (slices.Contains(weights.Names, location) || namesItsClasses(file)) {
		hints = maps.Clone(hints)
		delete(hints, "classes")
	}
	return c.decodeModel(file, hints)
}

// namesItsClasses needs no other file and no trial, since only Inkling writes names.
func namesItsClasses(file modelFile) bool {
	network, err := formats.Decode(file.content, nil)
	return err == nil && !class.Of(network).AreNumbers()
}

func (c *console) decodeModel(file modelFile, hints map[string]string) (*nn.Network, error) {
	options := formats.Options{Hints: hints, Beside: file.beside}
	options.Progress = func(done, total int) { c.progress.show("trying layers and scalings", done, total) }
	if mnist, err := embeddedData(); err == nil {
		options.Trial = func() (dataset.Set, error) { return mnist.Read(dataset.Train, 0, dataset.ShardSize) }
	}
	network, chosen, err := formats.Open(file.content, options)
	triedOn := "MNIST's training images"
	if err != nil && c.openData != nil { // it may be a model of other images, such as Fashion-MNIST's
		options.Trial = c.ownTrialImages
		if other, choice, otherErr := formats.Open(file.content, options); otherErr == nil {
			network, chosen, err, triedOn = other, choice, nil, "the training images of --data"
		}
	}
	if c.progress.clear(); errors.Is(err, weights.ErrNoLayers) {
		return nil, fmt.Errorf("%s: --%w", file.name, err)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", file.name, err)
	}
	if err := checkLayersUsed(file, hints["layers"], network.Architecture().Layers); err != nil {
		return nil, err
	}
	if flags := asFlags(chosen, network.Architecture()); flags != "" {
		c.note(fmt.Sprintf("%s: worked out on %s: %s; give these flags to override that", file.name, triedOn, flags))
	}
	return network, nil
}

// ownTrialImages returns the first training images of --data. Data in one part has none, as all of it may be scored.
func (c *console) ownTrialImages() (dataset.Set, error) {
	d, err := c.openData()
	if err != nil {
		return dataset.Set{}, err
	}
	if d.whole || dataset.IsMNIST(d.Source) || dataset.About(d).Classes != class.Digits {
		return dataset.Set{}, errors.New("there are no other training images with the labels 0 to 9")
	}
	return d.Read(dataset.Train, 0, min(dataset.ShardSize, d.Len(dataset.Train)))
}

// asFlags gives what was worked out as the flags that would say it, or "" if nothing was.
func asFlags(chosen formats.Chosen, a nn.Architecture) string {
	var flags []string
	if chosen.Layers {
		flags = append(flags, fmt.Sprintf("--layers %q", a.Layers))
	}
	if chosen.Scaling {
		flags = append(flags, fmt.Sprintf("--mean %.6g --deviation %.6g", a.Scaling.Mean, cmp.Or(a.Scaling.Deviation, 1)))
	}
	if chosen.Scaling && a.Scaling.Invert {
		flags = append(flags, "--invert")
	}
	return strings.Join(flags, " ")
}

// checkLayersUsed refuses layers that were asked for, where the model's file has others of its own.
func checkLayersUsed(file modelFile, hint string, layers nn.Layers) error {
	asked, err := nn.ParseLayers(strings.ToLower(hint))
	if hint == "" || err == nil && asked.String() == layers.String() {
		return nil
	}
	if _, _, err := formats.Open(file.content, formats.Options{Beside: file.beside}); err == nil {
		return fmt.Errorf("--layers has no effect, as %s has its own: %s", file.name, layers)
	}
	return nil
}
