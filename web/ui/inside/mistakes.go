package inside

import (
	"cmp"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Mistakes shows the confusion matrix of the test images, and browses them.
type Mistakes struct {
	deps    panel.Deps
	inApp   bool // only the app has a pad to send an image to
	subject *panel.Subject
	choice  mistakesChoice

	images *testImages // nil if none suit the network
	album  widget.Album

	follower models.Follower
	score    *models.Score
	matrix   *confusion // of that score and those images; nil until both have come
}

type mistakesChoice struct {
	Filter  filter      `json:"filter"`
	Page    int         `json:"page"`    // the album's, which is kept here while there is no matrix
	Classes class.Names `json:"classes"` // in which the filter's labels are indices
}

func newMistakes(deps panel.Deps, inApp bool) *Mistakes {
	return &Mistakes{deps: deps, inApp: inApp, choice: mistakesChoice{Filter: onlyMistakes()}}
}

// Show implements [panel.Panel].
func (c *Mistakes) Show(s *panel.Subject) {
	if c.subject = s; c.choice.Classes != s.Classes() {
		c.choice, c.images, c.matrix = mistakesChoice{Filter: onlyMistakes(), Classes: s.Classes()}, nil, nil
	}
	switch data, ok := c.deps.TestImages(s.Model); {
	case !ok:
		c.images, c.matrix = nil, nil
	case c.images == nil || c.images.data != data:
		c.fetch(data)
	}
}

// State implements [panel.Panel].
func (c *Mistakes) State() any {
	c.notePage()
	return &c.choice
}

func (c *Mistakes) notePage() {
	if c.matrix != nil {
		c.choice.Page = c.album.Page()
	}
}

// testImages is one request for the images that networks are scored on. A reply goes to
// its own request, so a late one cannot take the place of a newer.
type testImages struct {
	data protocol.Data
	set  dataset.Set // empty until all have come
	err  error
}

func (c *Mistakes) fetch(data protocol.Data) {
	images, classes := &testImages{data: data}, c.subject.Classes()
	c.notePage()
	c.images, c.matrix = images, nil
	c.deps.Loop.Go(func() { images.set, images.err = panel.ReadImages(c.deps.Hub, data, classes, panel.AllImages) })
}

// Compute is called by Vugu before each render. It counts afresh when other answers have come.
func (c *Mistakes) Compute() {
	if c.images == nil {
		return
	}
	score := c.follower.Score(c.deps.Library, c.subject.Model, c.images.data)
	if score == c.score && c.matrix != nil {
		return
	}
	c.notePage()
	c.score, c.matrix = score, newConfusion(c.images.set, score.Answers)
	if c.matrix != nil {
		c.album.Fill(c.images.set)
		c.list(c.choice.Filter)
		c.album.TurnTo(c.choice.Page)
	}
}

func (c *Mistakes) list(f filter) {
	c.choice.Filter = f
	c.album.List(c.matrix.list(f))
}

func (c *Mistakes) lists(f filter) bool { return c.choice.Filter == f }
func (c *Mistakes) hasMany() bool       { return sketch.Many(c.subject.Classes()) }

func (c *Mistakes) heading() string {
	return c.choice.Filter.heading(len(c.album.Listed()), c.matrix.names)
}

// class adds "named" to an element's class if it has to make room for long names.
func (c *Mistakes) class(name string) string {
	if sketch.Short(c.subject.Classes()) {
		return name
	}
	return name + " named"
}

func (c *Mistakes) problem() error {
	if c.images == nil {
		return nil
	}
	return cmp.Or(c.images.err, c.score.Err)
}

func (c *Mistakes) retry() {
	c.deps.Library.RetryScores()
	if c.images != nil && c.images.err != nil {
		c.fetch(c.images.data)
	}
}

// send puts an image on the pad, framed as it was for its score, once Vugu's handler has returned.
func (c *Mistakes) send(image int) {
	framed, _ := ink.ForNetwork(c.subject.Network, c.album.Images().Slice(image, image+1)) // it has those classes
	frame := ink.Frame(framed.Image(0))
	c.deps.Loop.Go(func() { c.deps.Pad.ShowImage(&frame) })
}

func (c *Mistakes) status() string {
	switch {
	case c.images == nil && c.inApp:
		return widget.Unscored(c.subject.Classes()) + " " + tr("Open images of its classes in Saved.")
	case c.images == nil:
		return widget.Unscored(c.subject.Classes())
	case c.matrix == nil:
		return tr("Reading the test images…")
	}
	status := tr("Each row is what the images show, and each column what the network said. Press a cell to see its images.")
	if c.hasMany() {
		status = tr("Of %s classes, these are the most often confused: what the images show, and what the network said. "+
			"Press a pair to see its images.", words.Count(len(c.matrix.names)))
	}
	if c.inApp {
		status += " " + tr("Press an image to send it through the network.")
	}
	return status
}
