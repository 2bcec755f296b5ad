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

	rows     []widget.ComparisonRow // nil unless some test images suit the network
	images   string                 // their name, unless they are MNIST's
	scoreErr error

	thumbnails  []cachedBitmap
	wasTeaching bool // at the last render
}

func (c *Lessons) hasNews() bool {
	return c.isLearning() || c.sketch.LessonErr() != nil || c.hasLearned()
}

func (c *Lessons) isLearning() bool { return c.sketch.Learning() || c.library.Teaching() }

func (c *Lessons) hasLearned() bool {
	_, _, ok := c.library.LastLesson()
	return ok
}

// heading says "Learned" only once the drawing has been read again, and rightly.
func (c *Lessons) heading() string {
	lesson, _, ok := c.library.LastLesson()
	if !ok || c.isLearning() {
		return ""
	}
	switch name := words.AClass(c.name(lesson)); c.sketch.Outcome(c.library.Current().Info) {
	case sketch.Learned:
		return tr("Learned: that was %s.", name)
	case sketch.Helped:
		return tr("Taught %s. It is read rightly only because you showed which ink it is.", name)
	case sketch.Spread:
		return tr("Taught %s. That changed other characters too, so check them.", name)
	case sketch.Missed:
		return tr("Taught %s, but the drawing is still misread.", name)
	default:
		return tr("Taught %s.", name)
	}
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

// Compute is called by Vugu before each render. It has the network scored without its last lesson, and with it.
func (c *Lessons) Compute() {
	c.rows, c.scoreErr = nil, nil
	_, untaught, learned := c.library.LastLesson()
	if !learned {
		return
	}
	n := c.library.Current()
	data, suited := c.library.TestImages(n, protocol.Data{})
	if !suited {
		return
	}
	before, after := c.library.Score(untaught, data), c.library.Score(n.Info, data)
	c.images, c.scoreErr = data.Name, cmp.Or(before.Err, after.Err)
	c.rows = widget.Compare(data,
		widget.Scores{Sample: before.Sample, Whole: before.Whole},
		widget.Scores{Sample: after.Sample, Whole: after.Whole},
	)
}

func (c *Lessons) isScored() bool { return c.rows != nil }

func (c *Lessons) caption() string {
	if c.images != "" {
		return tr("Accuracy on %s", c.images)
	}
	return tr("Accuracy on MNIST’s test images")
}

// rendered brings the card into view as a lesson begins and ends, unless the user has gone back to drawing.
func (c *Lessons) rendered(card js.Value) {
	_, teaching := c.sketch.Teaching()
	if teaching != c.wasTeaching && (teaching || !c.library.Teaching()) {
		widget.Reveal(card)
	}
	c.wasTeaching = teaching
}
