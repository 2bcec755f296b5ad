package lesson

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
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
	unknown error         // the author has named a class that the images lack
	data    protocol.Data // that the album's images are from
	album   widget.Album
	average *widget.Bitmap
}

type galleryChoice struct {
	Label int    `json:"label"`          // of the images that are listed, or everyLabel
	Page  int    `json:"page"`           // the album's, which is kept here until the images have come
	Name  string `json:"name,omitempty"` // of the author's class, which becomes the label once the images have come
}

const everyLabel = -1

func newGallery(deps Deps) *Gallery {
	return &Gallery{deps: deps, choice: galleryChoice{Label: everyLabel}}
}

// Controls implements [figureview.Body].
func (c *Gallery) Controls() []string { return []string{"digit"} }

// Configure implements [figureview.Body].
func (c *Gallery) Configure(now, before figure.Attributes) error {
	c.attributes = now
	if models.DataAddress(now["data"]) == "" {
		if _, err := labelOf(authorsClass(now), class.Digits); err != nil {
			return err
		}
	}
	if authorsClass(now) != authorsClass(before) || now["data"] != before["data"] {
		c.choice = galleryChoice{Label: everyLabel, Name: authorsClass(now)}
		c.list()
	}
	return nil
}

func authorsClass(attributes figure.Attributes) string {
	return cmp.Or(strings.TrimSpace(attributes["digit"]), "all")
}

// labelOf returns the label of the class that a digit attribute names, or everyLabel for "all" or an error.
func labelOf(name string, classes class.Names) (int, error) {
	if label := classes.Index(name); label >= 0 && name != "all" {
		return label, nil
	}
	if strings.EqualFold(name, "all") {
		return everyLabel, nil
	}
	if classes == class.Digits {
		return everyLabel, figure.OneOf("digit", name, append([]string{"all"}, classes.List()...)...)
	}
	err := fault.New("no-such-class", "the images have no class %.40q; theirs are %s", name, classes)
	return everyLabel, preset.Blame("digit", err)
}

// State implements [figureview.Body].
func (c *Gallery) State() any {
	state := c.choice
	if c.Ready() {
		state.Page = c.album.Page()
	}
	return state
}

// Restore implements [figureview.Body].
func (c *Gallery) Restore(state []byte) error { return json.Unmarshal(state, &c.choice) }

// Start implements [figureview.Body].
func (c *Gallery) Start() { c.loads.Do(c.deps.Loop, c.load) }

// Ready implements [figureview.Body].
func (c *Gallery) Ready() bool { return c.album.Images().Len() > 0 }

// Reword implements [figureview.Body]. The gallery's text is worked out at each render.
func (c *Gallery) Reword() {}

// ImagesChanged tells the gallery that [Deps.Images] gives other images.
func (c *Gallery) ImagesChanged() {
	if c.Ready() && c.data != c.deps.Images() {
		c.album, c.average, c.choice.Page = widget.Album{}, nil, 0
		if c.data.Classes != c.deps.Images().Classes {
			c.choice = galleryChoice{Label: everyLabel, Name: authorsClass(c.attributes)}
		}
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
	c.choice, c.unknown = galleryChoice{Label: label}, nil
	c.list()
}

func (c *Gallery) chooseFromMenu(value string) {
	if label, err := strconv.Atoi(value); err == nil {
		c.choose(label)
	}
}

func (c *Gallery) list() {
	images := c.album.Images()
	if c.choice.Name != "" && c.Ready() {
		c.choice.Label, c.unknown = labelOf(c.choice.Name, images.Classes)
		c.choice.Name = ""
	}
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

// classChoice is a button or an entry of the menu.
type classChoice struct {
	label  int
	name   string
	chosen bool
}

func (c *Gallery) choices() (choices []classChoice) {
	for i, name := range slices.Insert(c.data.Classes.List(), 0, tr("All")) {
		choices = append(choices, classChoice{i - 1, name, i-1 == c.choice.Label})
	}
	return choices
}

// hasMenu reports whether a button for each class would take too much room.
func (c *Gallery) hasMenu() bool {
	const mostLetters = 80
	return len(strings.Join(c.data.Classes.List(), " ")) > mostLetters
}

func (c *Gallery) caption(image int) string {
	return c.data.Classes.Name(int(c.album.Images().Labels[image]))
}

func (c *Gallery) status() string {
	if !c.Ready() {
		return tr("Downloading images…")
	}
	return tr("%s of the first %s training images", words.Count(len(c.album.Listed())), words.Count(c.album.Images().Len()))
}
