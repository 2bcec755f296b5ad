package lesson

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Gallery browses the first training images, and shows their average.
type Gallery struct {
	deps       Deps
	attributes figure.Attributes
	choice     galleryChoice

	loads   tasks.Latest
	err     error
	data    protocol.Data // that the album's images are from
	album   widget.Album
	average *widget.Bitmap
}

type galleryChoice struct {
	Label int `json:"label"` // of the images that are listed, or everyLabel
	Page  int `json:"page"`  // the album's, which is kept here until the images have come
}

const everyLabel = -1

func newGallery(deps Deps) *Gallery {
	return &Gallery{deps: deps, choice: galleryChoice{Label: everyLabel}}
}

// Controls implements [Body].
func (c *Gallery) Controls() []string { return []string{"digit"} }

// Configure implements [Body].
func (c *Gallery) Configure(now, before figure.Attributes) error {
	c.attributes = now
	choices := []string{"all", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}
	wanted := now.Word("digit", "all")
	if err := figure.OneOf("digit", wanted, choices...); err != nil {
		return err
	}
	if wanted != before.Word("digit", "all") {
		c.choose(c.labels()[slices.Index(choices, wanted)])
	}
	return nil
}

// State implements [Body].
func (c *Gallery) State() any {
	state := c.choice
	if c.Ready() {
		state.Page = c.album.Page()
	}
	return state
}

// Restore implements [Body].
func (c *Gallery) Restore(state []byte) error { return json.Unmarshal(state, &c.choice) }

// Start implements [Body].
func (c *Gallery) Start() { c.loads.Do(c.deps.Loop, c.load) }

// Ready implements [Body].
func (c *Gallery) Ready() bool { return c.album.Images().Len() > 0 }

// Reword implements [Body]. The gallery's text is worked out at each render.
func (c *Gallery) Reword() {}

// ImagesChanged tells the gallery that [Deps.Images] gives other images.
func (c *Gallery) ImagesChanged() {
	if c.Ready() && c.data != c.deps.Images() {
		c.album, c.average, c.choice.Page = widget.Album{}, nil, 0
	}
	c.Start()
}

// load blocks.
func (c *Gallery) load() {
	data := c.deps.Images()
	onTheirWay := data.ID == "" && models.DataAddress(c.attributes["data"]) != ""
	if c.Ready() || onTheirWay {
		return
	}
	images, err := engine.Shard(c.deps.Hub, data, dataset.ShardName(dataset.Train, 0))
	if data != c.deps.Images() {
		return // that change has asked for another load
	}
	if c.err = err; err == nil {
		c.data = data
		c.album.Fill(images)
		c.list()
	}
}

func (c *Gallery) choose(label int) {
	c.choice = galleryChoice{Label: label}
	c.list()
}

func (c *Gallery) list() {
	images := c.album.Images()
	c.album.List(withLabel(images, c.choice.Label))
	c.album.TurnTo(c.choice.Page)
	c.average = widget.DigitBitmap(average(images, c.album.Listed()))
}

// withLabel returns the indices of the images that have a label, or of all for everyLabel.
func withLabel(images dataset.Set, label int) (indices []int) {
	for i, has := range images.Labels {
		if label == everyLabel || int(has) == label {
			indices = append(indices, i)
		}
	}
	return indices
}

// average returns the mean of some of the images, pixel by pixel. That of none is blank.
func average(images dataset.Set, indices []int) []byte {
	var sums [digit.Pixels]int
	for _, i := range indices {
		for pixel, v := range images.Image(i) {
			sums[pixel] += int(v)
		}
	}
	mean := make([]byte, digit.Pixels)
	for pixel, sum := range sums {
		mean[pixel] = byte(sum / max(len(indices), 1))
	}
	return mean
}

func (c *Gallery) labels() []int        { return []int{everyLabel, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9} }
func (c *Gallery) lists(label int) bool { return label == c.choice.Label }

func labelText(label int) string {
	if label == everyLabel {
		return tr("All")
	}
	return strconv.Itoa(label)
}

func (c *Gallery) status() string {
	if !c.Ready() {
		return tr("Downloading images…")
	}
	return tr("%s of the first %s training images", words.Count(len(c.album.Listed())), words.Count(c.album.Images().Len()))
}
