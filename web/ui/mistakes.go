package ui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/protocol"
)

// Mistakes shows the confusion matrix of the test images, and browses them.
type Mistakes struct {
	*subject
	album
	shown   protocol.Data
	loading bool
	err     error

	// Which images are listed: those with this label that were read as this digit,
	// or -1 for any. With neither, it is the mistakes, unless all is set.
	label, read int
	all         bool

	answers  []byte // the latest that a model has given; see engine's evaluate
	answered *model
	counts   [digit.Count][digit.Count]int
}

func (c *Mistakes) memory() memory { return memory{&c.label, &c.read, &c.all, &c.page} }

func (c *Mistakes) update() {
	c.test(c.model)
	data := pick(c.attributes != nil, c.data, protocol.Data{})
	if c.images.Len() > 0 && c.shown == data || c.loading {
		return
	}
	c.loading, c.err, c.answers, c.model.answers = true, nil, nil, pick(c.shown == data, c.model.answers, nil)
	c.fill(dataset.Set{})
	c.background(func() {
		var images dataset.Set
		spans, _ := dataset.Scored(data.Source(), data.Whole)
		for i := 0; i < len(spans) && c.err == nil; i++ {
			var shard dataset.Set
			shard, c.err = c.shard(data.ID + spans[i].Shards()[0])
			images = dataset.Set{Pixels: append(images.Pixels, shard.Pixels...), Labels: append(images.Labels, shard.Labels...)}
		}
		if c.loading, c.shown = false, data; c.err == nil {
			c.fill(images)
			c.update() // the images may have changed meanwhile
		}
	})
}

// Compute is called by Vugu before each render. It counts when new answers have come.
func (c *Mistakes) Compute() {
	if c.answered != c.model {
		c.answers, c.answered = nil, c.model
	}
	fresh := c.model.answers
	if len(fresh) == 0 || len(fresh) != 2*c.images.Len() || len(c.answers) > 0 && &fresh[0] == &c.answers[0] {
		return
	}
	c.answers, c.counts = fresh, [digit.Count][digit.Count]int{}
	for i, label := range c.images.Labels {
		c.counts[label][c.answers[2*i]]++
	}
	page := c.page
	c.list(c.label, c.read, c.all)
	c.page = min(page, max(len(c.listed)-1, 0)/pageSize)
}

func (c *Mistakes) list(label, read int, all bool) {
	c.label, c.read, c.all, c.page, c.listed = label, read, all, 0, nil
	for i, is := range c.images.Labels {
		said := int(c.answers[2*i])
		if (label < 0 || int(is) == label) && (said == read || read < 0 && (all || said != int(is))) {
			c.listed = append(c.listed, i)
		}
	}
	if !all {
		slices.SortStableFunc(c.listed, func(a, b int) int { return cmp.Compare(c.answers[2*b+1], c.answers[2*a+1]) })
	}
}

func (c *Mistakes) heading() string {
	switch n := len(c.listed); {
	case c.read >= 0:
		return tr("%s of %s, read as %s", imagesText(n), aDigit(c.label), aDigit(c.read))
	case c.all:
		return tr("%s test images", count(n))
	default:
		return plural(n, "%s mistake", "%s mistakes, the most confident first")
	}
}

func (c *Mistakes) caption(i int) string {
	return fmt.Sprint(c.images.Labels[i], pick(c.answers[2*i] == c.images.Labels[i], "", fmt.Sprint(" → ", c.answers[2*i])))
}

func (c *Mistakes) send(i int) { go c.reader.replaceInk(nil, (*ink.Frame)(c.images.Image(i))) }

func (c *Mistakes) cellClass(label, read int) string {
	n := c.counts[label][read]
	return pick(label == read, "right", pick(n >= 20, "many", pick(n >= 4, "some", pick(n > 0, "few", ""))))
}
