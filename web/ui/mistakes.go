package ui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/engine"
)

// Mistakes shows the confusion matrix of the test images, and browses them.
type Mistakes struct {
	*subject
	images  dataset.Set
	loading bool
	err     error

	// Which images are listed: those with this label that were read as this digit,
	// or -1 for any. With neither, it is the mistakes, unless all is set.
	label, read int
	all         bool
	page        int

	answers  []byte // the latest that a model has given; see engine's evaluate
	answered *model
	counts   [digit.Count][digit.Count]int
	listed   []int
	pictures map[int]*bitmap
}

const pageSize = 24

func (c *Mistakes) update() {
	c.test(c.model)
	if c.images.Len() > 0 || c.loading {
		return
	}
	c.loading, c.err, c.pictures = true, nil, map[int]*bitmap{}
	c.background(func() {
		mnist := dataset.MNIST{Fetch: func(name string) ([]byte, error) {
			shard, err := c.hub.Call("shard", name, nil, nil)
			if err != nil {
				return nil, err
			}
			return engine.ReadAll(shard.Body, nil)
		}}
		c.images, c.err = mnist.Read(dataset.Test, 0, mnist.Len(dataset.Test))
		c.loading = false
	})
}

// Compute is called by Vugu before each render. It counts when new answers have come.
func (c *Mistakes) Compute() {
	if c.answered != c.model {
		c.answers, c.answered = nil, c.model
	}
	fresh := c.model.answers
	if len(fresh) == 0 || c.images.Len() == 0 || len(c.answers) > 0 && &fresh[0] == &c.answers[0] {
		return
	}
	c.answers, c.counts = fresh, [digit.Count][digit.Count]int{}
	for i, label := range c.images.Labels {
		c.counts[label][c.answers[2*i]]++
	}
	c.list(c.label, c.read, c.all)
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
		return fmt.Sprintf("%s of %s, read as %s", plural(n, "image"), aDigit(c.label), aDigit(c.read))
	case c.all:
		return plural(n, "test image")
	default:
		return plural(n, "mistake") + ", the most confident first"
	}
}

func (c *Mistakes) onPage() []int {
	return c.listed[min(c.page*pageSize, len(c.listed)):min((c.page+1)*pageSize, len(c.listed))]
}

func (c *Mistakes) picture(i int) *bitmap {
	if c.pictures[i] == nil {
		c.pictures[i] = digitBitmap(c.images.Image(i))
	}
	return c.pictures[i]
}

func (c *Mistakes) caption(i int) string {
	return fmt.Sprint(c.images.Labels[i], pick(c.answers[2*i] == c.images.Labels[i], "", fmt.Sprint(" → ", c.answers[2*i])))
}

func (c *Mistakes) send(i int) { go c.reader.replaceInk(nil, (*ink.Frame)(c.images.Image(i))) }

func (c *Mistakes) cellClass(label, read int) string {
	n := c.counts[label][read]
	return pick(label == read, "right", pick(n >= 20, "many", pick(n >= 4, "some", pick(n > 0, "few", ""))))
}
