package draw

import (
	"strconv"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Verdict is the card with the answer, a bar and a teaching button for each class, and the choice of network.
type Verdict struct {
	sketch  *sketch.Sketch
	library *models.Library
	allows  func(control string) bool

	answer    *Answer
	corrector *Corrector

	seen     cachedBitmap
	sought   string // what has been typed to find a class
	soughtIn class.Names
	hadInk   bool              // at the last render
	upright  bool              // the bars stand in a row
	offered  []*models.Network // as the chooser shows them; the library's list may since have changed
}

// Compute is called by Vugu before each render.
func (c *Verdict) Compute() {
	if classes := c.sketch.Classes(); classes != c.soughtIn || c.sketch.Blank() && c.hadInk {
		c.sought, c.soughtIn = "", classes
	}
	c.hadInk, c.upright = !c.sketch.Blank(), sketch.Narrow(c.sketch.Classes())
	c.answer.update()
}

func (c *Verdict) topClass() string {
	if c.answer.isWide() {
		return "verdict-top wide"
	}
	return "verdict-top"
}

// picture returns the chosen digit as the network sees it, or nil.
func (c *Verdict) picture() *widget.Bitmap {
	if frame := c.sketch.Digit().Frame; frame != nil {
		return c.seen.of(frame[:])
	}
	return nil
}

func (c *Verdict) hasSeveralMarks() bool { return c.count() > 1 }
func (c *Verdict) count() int            { return len(c.sketch.Marks()) }

func (c *Verdict) nextLabel() string { return tr("%d of %d", c.sketch.Chosen()+1, c.count()) + " ›" }

func (c *Verdict) hasDigits() bool { return c.sketch.Classes() == class.Digits }
func (c *Verdict) hasMany() bool   { return sketch.Many(c.sketch.Classes()) }

func (c *Verdict) bars() []sketch.Bar {
	return sketch.Bars(c.sketch.Classes(), c.sketch.Digit().Probabilities, c.sought)
}

func (c *Verdict) barsClass() string {
	const halfRow = 7 // the widest name that fits in one
	switch classes := c.sketch.Classes(); {
	case c.upright:
		return "bars"
	case classes.Len() > 3 && sketch.Widest(classes) <= halfRow:
		return "bars named paired"
	}
	return "bars named"
}

func (c *Verdict) barsLabel() string {
	if c.hasDigits() {
		return tr("The probability of each digit")
	}
	return tr("The probability of each class")
}

func (c *Verdict) findLabel() string {
	return tr("Find among %s classes", words.Count(c.sketch.Classes().Len()))
}

func (c *Verdict) barClass(bar sketch.Bar) string {
	if bar.Label == c.sketch.Digit().Digit {
		return "top"
	}
	return ""
}

// A bar is drawn in a box of 100 × 100. It rises from the bottom, or if it lies behind its name, grows from the left.
func (c *Verdict) barTop(bar sketch.Bar) int {
	if c.upright {
		return int(100.5 - 100*bar.Probability)
	}
	return 0
}

func (c *Verdict) barWidth(bar sketch.Bar) int {
	if c.upright {
		return 100
	}
	return int(0.5 + 100*bar.Probability)
}

func barLabel(probability float32) string {
	if probability < 0.01 {
		return ""
	}
	return words.WholePercent(probability)
}

func teachHook(bar sketch.Bar) string  { return "teach-" + strconv.Itoa(bar.Label) }
func teachLabel(bar sketch.Bar) string { return tr("That was %s", words.AClass(bar.Name)) }

// teach ignores the second half of a double click. Picking a character may have scrolled a button under the pointer.
func (c *Verdict) teach(event vugu.DOMEvent, bar sketch.Bar) {
	if !widget.IsDouble(event) {
		c.sketch.Teach(bar.Label)
	}
}

// canPress leaves the button of the lesson under way enabled, so that it keeps the focus.
func (c *Verdict) canPress(bar sketch.Bar) bool {
	return c.allows("teach") && (c.sketch.CanTeach() || c.isTeaching(bar))
}

func (c *Verdict) isTeaching(bar sketch.Bar) bool {
	taught, ok := c.sketch.Teaching()
	return ok && taught == bar.Label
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
