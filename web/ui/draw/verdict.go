package draw

import (
	"strconv"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Verdict is the card with the answer, a bar and a teaching button for each digit, and the choice of network.
type Verdict struct {
	sketch  *sketch.Sketch
	library *models.Library
	allows  func(control string) bool

	seen    cachedBitmap
	offered []*models.Network // as the chooser shows them; the library's list may since have changed
}

// answerClass has a longer answer set in smaller type.
func (c *Verdict) answerClass() string {
	class := "answer"
	switch length := len(c.sketch.Answer()); {
	case length > 10:
		class += " longest"
	case length > 7:
		class += " longer"
	case length > 4:
		class += " long"
	case length > 2:
		class += " middling"
	}
	if !c.sketch.Reading().Sure() {
		class += " unsure"
	}
	return class
}

func (c *Verdict) remarkClass() string {
	if c.sketch.Ready() {
		return "remark quiet"
	}
	return "remark quiet loading"
}

// picture returns the chosen digit as the network sees it, or nil.
func (c *Verdict) picture() *widget.Bitmap {
	if frame := c.sketch.Digit().Frame; frame != nil {
		return c.seen.of(frame[:])
	}
	return nil
}

func (c *Verdict) hasSeveralDigits() bool { return c.count() > 1 }
func (c *Verdict) count() int             { return len(c.sketch.Reading().Digits) }

func (c *Verdict) nextLabel() string { return tr("%d of %d", c.sketch.Chosen()+1, c.count()) + " ›" }

func (c *Verdict) barClass(digit int) string {
	if digit == c.sketch.Digit().Digit {
		return "top"
	}
	return ""
}

// barTop returns where a bar begins, from 0 at the top to 100 at the bottom.
func barTop(probability float32) int { return int(100.5 - 100*probability) }

func barLabel(probability float32) string {
	if probability < 0.01 {
		return ""
	}
	return words.WholePercent(probability)
}

func teachHook(digit int) string  { return "teach-" + strconv.Itoa(digit) }
func teachLabel(digit int) string { return tr("That was %s", words.ADigit(digit)) }

// canPress leaves the button of the lesson under way enabled, so that it keeps the focus.
func (c *Verdict) canPress(digit int) bool {
	return c.allows("teach") && (c.sketch.CanTeach() || c.isTeaching(digit))
}

func (c *Verdict) isTeaching(digit int) bool {
	taught, ok := c.sketch.Teaching()
	return ok && taught == digit
}

// offer returns the networks for the chooser, whose options have their indices as values.
func (c *Verdict) offer() []*models.Network {
	c.offered = c.library.Networks()
	return c.offered
}

func (c *Verdict) isCurrent(n *models.Network) bool { return n == c.library.Current() }

func (c *Verdict) chooseNetwork(event vugu.DOMEvent) {
	if i, err := strconv.Atoi(widget.ValueOf(event)); err == nil && i < len(c.offered) {
		c.library.Choose(c.offered[i])
	}
}
