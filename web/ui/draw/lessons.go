package draw

import (
	"cmp"

	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Lessons is the card that shows what the current network has been taught, and what the last lesson has cost it.
type Lessons struct {
	sketch  *sketch.Sketch
	library *models.Library

	thumbnails  []cachedBitmap
	wasTeaching bool // at the last render
}

func (c *Lessons) hasNews() bool {
	return c.isLearning() || c.sketch.LessonErr() != nil || c.hasLearned()
}

func (c *Lessons) isLearning() bool {
	_, asked := c.sketch.Teaching()
	return asked || c.library.Teaching()
}

func (c *Lessons) hasLearned() bool {
	_, _, ok := c.library.LastLesson()
	return ok
}

func (c *Lessons) heading() string {
	lesson, _, ok := c.library.LastLesson()
	if !ok {
		return ""
	}
	return tr("Learned: that was %s.", words.AClass(c.name(lesson)))
}

// name is empty until the network is loaded, since only that tells its classes.
func (c *Lessons) name(lesson protocol.Lesson) string {
	if n := c.library.Current(); n.Loaded() {
		return n.Info.Classes.Name(lesson.Digit)
	}
	return ""
}

func (c *Lessons) lessons() []protocol.Lesson { return c.library.Current().Lessons }

func (c *Lessons) thumbnail(i int) *widget.Bitmap {
	for len(c.thumbnails) <= i {
		c.thumbnails = append(c.thumbnails, cachedBitmap{})
	}
	return c.thumbnails[i].of(c.lessons()[i].Frame)
}

// testImages returns the images that the network is scored on, if any suit it.
func (c *Lessons) testImages() (protocol.Data, bool) {
	return c.library.TestImages(c.library.Current(), protocol.Data{})
}

func (c *Lessons) isScored() bool {
	_, ok := c.testImages()
	return ok && c.hasLearned()
}

func (c *Lessons) caption() string {
	if data, _ := c.testImages(); data.ID != "" {
		return tr("Accuracy on %s", data.Name)
	}
	return tr("Accuracy on MNIST’s test images")
}

// scores returns how the network does without its last lesson, and with it.
func (c *Lessons) scores() (before, after *models.Score) {
	_, untaught, ok := c.library.LastLesson()
	data, suited := c.testImages()
	if !ok || !suited {
		return new(models.Score), new(models.Score)
	}
	return c.library.Score(untaught, data), c.library.Score(c.library.Current().Info, data)
}

func (c *Lessons) comparison() []widget.ComparisonRow {
	before, after := c.scores()
	data, _ := c.testImages()
	return widget.Compare(data,
		widget.Scores{Sample: before.Sample, Whole: before.Whole},
		widget.Scores{Sample: after.Sample, Whole: after.Whole},
	)
}

func (c *Lessons) scoreErr() error {
	before, after := c.scores()
	return cmp.Or(before.Err, after.Err)
}

// rendered brings the card into view as a lesson begins and ends, unless the user has gone back to drawing.
func (c *Lessons) rendered(card js.Value) {
	_, teaching := c.sketch.Teaching()
	if teaching != c.wasTeaching && (teaching || !c.library.Teaching()) {
		card.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
	c.wasTeaching = teaching
}
