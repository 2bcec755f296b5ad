package symbols

import (
	"cmp"
	"slices"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/symbols"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Panel stands next to the pad: what to do next or the answer, a button for each class, and Train.
type Panel struct {
	desk     *symbols.Desk
	sketch   *sketch.Sketch
	pictures *thumbnails
	allows   func(control string) bool

	typed   string // the name of a new class
	nameErr error
}

// advised is how many drawings of each class to ask for.
const advised = 5

func (c *Panel) classes() []symbols.Class { return c.desk.Set.Classes() }

func (c *Panel) padChanged() {
	if len(c.sketch.Strokes()) > 0 || c.sketch.Covered() {
		c.desk.Refusal = nil
	}
}

// step is the next thing to do, in a few words and in a sentence.
type step struct{ title, detail string }

func (c *Panel) step() step {
	classes := c.classes()
	scarce := slices.IndexFunc(classes, func(class symbols.Class) bool { return len(class.Examples) < advised })
	switch d := c.desk; {
	case d.Set.Loading():
		return step{}
	case d.Answered():
		return step{c.sketch.Answer(), c.sureness() + " " + tr("Wrong? Press the right name.")}
	case len(classes) == 0:
		return step{tr("Name your first symbol"), tr("A star, a heart, a letter: whatever you like.")}
	case !c.sketch.Blank():
		return step{tr("Which is it?"), tr("Press its name to keep this drawing.")}
	case len(classes) == 1:
		return step{tr("Name another symbol"), tr("The network will learn to tell them apart.")}
	case d.Busy():
		return step{tr("Learning…"), tr("It looks at each drawing many times.")}
	case d.Network() != nil && !d.Outdated():
		return step{tr("Draw one to try it"), tr("The answer appears as you draw.")}
	case scarce >= 0 && (d.Network() == nil || len(classes[scarce].Examples) == 0):
		return step{tr("Draw “%s”", classes[scarce].Name), tr("Then press its name. %d of each is a good start.", advised)}
	}
	return step{tr("Now press Train"), tr("Or draw more first, so that it reads better.")}
}

func (c *Panel) sureness() string {
	reading := c.sketch.Reading()
	if !reading.Sure() {
		return tr("Not sure.")
	}
	return c.sketch.Remark()
}

func (c *Panel) titleClass() string {
	switch {
	case !c.desk.Answered():
		return "step"
	case c.sketch.Reading().Sure():
		return "step named"
	}
	return "step named unsure"
}

// titleHook names the title as the answer only while it is one.
func (c *Panel) titleHook() string {
	if c.desk.Answered() {
		return "symbol-answer"
	}
	return "symbol-step"
}

// added says which class has just got an example, until the next drawing begins.
func (c *Panel) added() string {
	if change := c.desk.Set.Last(); change != nil && change.Action == symbols.Added && c.sketch.Blank() {
		return tr("Added to “%s”.", change.Label)
	}
	return ""
}

func (c *Panel) problem() error { return cmp.Or(c.desk.Refusal, c.sketch.Err()) }

func (c *Panel) buttonClass(class symbols.Class) string {
	if c.desk.Answered() && c.sketch.Answer() == class.Name {
		return "top"
	}
	return ""
}

// barWidth is a percentage. A bar too short to pass the button's corner is left out.
func (c *Panel) barWidth(class symbols.Class) int {
	if width := int(100*c.desk.Probability(class.Name) + 0.5); width > 5 {
		return width
	}
	return 0
}

func (c *Panel) addClass(event vugu.DOMEvent) {
	event.PreventDefault()
	if c.nameErr = c.desk.Set.AddClass(c.typed); c.nameErr == nil {
		c.typed = ""
	}
}

func (c *Panel) typeName(event vugu.DOMEvent) { c.typed, c.nameErr = widget.ValueOf(event), nil }

func (c *Panel) namePrompt() string {
	if len(c.classes()) == 0 {
		return tr("A name, such as star")
	}
	return tr("Another name")
}

// nameClass makes naming the main thing until there are enough classes.
func (c *Panel) nameClass() string {
	if len(c.classes()) < 2 {
		return "primary"
	}
	return ""
}

// trainClass makes Train the main thing while it has something new to learn.
func (c *Panel) trainClass() string {
	if d := c.desk; !d.Busy() && d.Obstacle() == "" && (d.Network() == nil || d.Outdated()) {
		return "primary"
	}
	return ""
}

func (c *Panel) canPressTrain() bool { return c.desk.Busy() || c.desk.Obstacle() == "" }

// Train and Stop are one button, so that it keeps the focus.
func (c *Panel) trainLabel() string {
	if c.desk.Busy() {
		return tr("Stop")
	}
	return tr("Train")
}

func (c *Panel) pressTrain(event vugu.DOMEvent) {
	switch {
	case !c.desk.Busy():
		c.desk.Set.Dismiss()
		c.desk.Train()
	case !widget.IsDouble(event): // the second half of a double click is not meant for Stop
		c.desk.Stop()
	}
}

func (c *Panel) status() string {
	d := c.desk
	switch right, held := d.Score(); {
	case d.Set.Loading():
		return ""
	case d.Busy():
		return tr("Training…")
	case d.Obstacle() != "":
		return d.Obstacle()
	case d.Network() == nil:
		return tr("Ready to learn from %s.", drawings(d.Set.Len()))
	case d.Outdated():
		return tr("The drawings have changed since it was trained. Train it again.")
	case held > 0:
		return tr("Trained. It reads %s of %s held out from training.", words.Count(right), drawings(held))
	}
	return tr("Trained on all %s.", drawings(d.Set.Len()))
}

// fewHeld is so few test drawings that luck can move the accuracy by several points.
const fewHeld = 100

// caveat says how much the score is worth, or why there is none.
func (c *Panel) caveat() string {
	d := c.desk
	switch right, held := d.Score(); {
	case d.Busy() || d.Network() == nil || d.Outdated():
		return ""
	case held == 0:
		return tr("Draw %d of each to measure its accuracy.", symbols.EnoughToTest)
	case held < fewHeld:
		return tr("That is %.0f%%, but so few drawings give only a rough idea.", 100*float64(right)/float64(held))
	default:
		return tr("That is %s.", words.Percent(float64(right)/float64(held)))
	}
}
