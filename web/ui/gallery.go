package ui

import (
	"strconv"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/figure"
)

// Gallery browses the first training images, and shows their average.
type Gallery struct {
	*shared
	album
	loads   latest
	err     error
	label   int // of the images that are listed, or -1 for all
	average *bitmap
}

func (c *Gallery) controls() []string { return []string{"digit"} }
func (c *Gallery) memory() memory     { return memory{&c.label, &c.page} }
func (c *Gallery) ready() bool        { return c.images.Len() > 0 }

func (c *Gallery) configure(before figure.Attributes) error {
	choices := []string{"all", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}
	wanted := c.attributes.Word("digit", "all")
	if err := figure.OneOf("digit", wanted, choices...); err != nil || wanted == before.Word("digit", "all") {
		return err
	}
	label, err := strconv.Atoi(wanted)
	c.choose(pick(err == nil, label, -1))
	return nil
}

func newGallery(f *Figure) figureBody {
	c := &Gallery{shared: f.shared, label: -1}
	c.onData = append(c.onData, func() { c.page = 0; c.start() })
	return c
}

func (c *Gallery) start() {
	c.loads.request(c.shared, func() {
		var images dataset.Set
		if c.attributes.Word("data", "mnist") != "mnist" && c.data.ID == "" {
			return // they are on their way
		}
		if images, c.err = c.shard(c.data.ID + "train-00"); c.err == nil {
			c.fill(images)
			c.list()
		}
	})
}

func (c *Gallery) choose(label int) {
	c.label, c.page = label, 0
	c.list()
}

func (c *Gallery) list() {
	c.listed = nil
	var sums [digit.Pixels]int
	for i, label := range c.images.Labels {
		if c.label < 0 || int(label) == c.label {
			c.listed = append(c.listed, i)
			for j, v := range c.images.Image(i) {
				sums[j] += int(v)
			}
		}
	}
	var mean [digit.Pixels]byte
	for j, sum := range sums {
		mean[j] = byte(sum / max(len(c.listed), 1))
	}
	c.average = digitBitmap(mean[:])
}
