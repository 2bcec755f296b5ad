package draw

import (
	"strconv"
	"strings"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Answer is the text that has been read, the results of its sums, and how sure it is. Where it has several
// characters, a press or the arrow keys pick one. They are not buttons, so that a screen reader says "210".
type Answer struct {
	sketch *sketch.Sketch

	width, lines int // of the text, in digits
	sums         []sketch.Sum
	revealed     int // the mark that was last brought into view
}

// update must come before each render.
func (c *Answer) update() {
	c.sums = c.sketch.Sums()
	lines := strings.Split(c.sketch.Answer(), "\n")
	c.width, c.lines = 0, len(lines)
	for _, line := range lines {
		c.width = max(c.width, sketch.Width(line))
	}
	if c.sketch.Classes() != class.Digits {
		c.width += (c.width + 1) / 3 // some letters are half as wide again as a digit
	}
	c.width += 2 * min(len(c.sketch.Reading().Unread), 3)
}

// isWide reports whether the text or its sums need the whole width of its card.
func (c *Answer) isWide() bool { return c.width > 7 || len(c.sums) > 0 }

// textClass has a longer answer set in smaller type.
func (c *Answer) textClass() string {
	class := "answer"
	switch {
	case c.width > 14:
		class += " page"
	case c.width > 10:
		class += " longest"
	case c.width > 7:
		class += " longer"
	case c.width > 4:
		class += " long"
	case c.width > 2:
		class += " middling"
	}
	switch {
	case c.lines > 3:
		class += " many-lines"
	case c.lines > 1:
		class += " lines"
	}
	if c.hasChoice() {
		class += " pickable"
	}
	if !c.sketch.Reading().Sure() {
		class += " unsure"
	}
	return class
}

func (c *Answer) hasChoice() bool { return len(c.sketch.Marks()) > 1 }

func (c *Answer) tabIndex() int {
	if c.hasChoice() {
		return 0
	}
	return -1
}

func (c *Answer) keysHint() string {
	if c.hasChoice() {
		return tr("The answer. The arrow keys choose a character.")
	}
	return tr("The answer")
}

// piece is a mark, or the space before one.
type piece struct {
	text, class string
	mark        int // its index, or -1
}

func (c *Answer) pieces() (pieces []piece) {
	for i, m := range c.sketch.Marks() {
		if m.Before != "" {
			pieces = append(pieces, piece{text: m.Before, mark: -1})
		}
		pieces = append(pieces, piece{m.Label, markClass(m.Sure, m.Kind == sketch.Unread, c.isPicked(i)), i})
	}
	return pieces
}

func (c *Answer) isPicked(i int) bool { return c.sketch.Picked() && c.sketch.Chosen() == i }

// markClass styles a mark, in the answer and on the pad.
func markClass(sure, unread, chosen bool) string {
	class := "sure"
	if unread {
		class = "unread"
	} else if !sure {
		class = "unsure"
	}
	if chosen {
		class += " chosen"
	}
	return class
}

func (c *Answer) press(event vugu.DOMEvent) {
	mark := event.JSEventTarget().Get("dataset").Get("mark")
	if !mark.Truthy() || !c.hasChoice() {
		return
	}
	if index, err := strconv.Atoi(mark.String()); err == nil {
		c.sketch.Pick(index)
	}
}

func (c *Answer) pressKey(event vugu.DOMEvent) {
	if !c.hasChoice() || event.PropBool("altKey") || event.PropBool("metaKey") {
		return
	}
	switch event.PropString("key") {
	case "ArrowLeft":
		c.sketch.Step(-1)
	case "ArrowRight":
		c.sketch.Step(1)
	case "ArrowUp":
		c.sketch.StepLine(-1)
	case "ArrowDown":
		c.sketch.StepLine(1)
	case "Home":
		c.sketch.Pick(0)
	case "End":
		c.sketch.Pick(len(c.sketch.Marks()) - 1)
	case "Enter", " ":
		c.sketch.Pick(c.sketch.Chosen())
	default:
		return
	}
	event.PreventDefault()
}

// rendered scrolls a text of many lines to a newly picked character.
func (c *Answer) rendered(text js.Value) {
	if chosen := c.sketch.Chosen(); c.sketch.Picked() && chosen != c.revealed {
		c.revealed = chosen
		if character := text.Call("querySelector", ".many-lines .chosen"); character.Truthy() {
			widget.Reveal(character)
		}
	}
}

func (c *Answer) remarkClass() string {
	if c.sketch.Ready() {
		return "remark quiet"
	}
	return "remark quiet loading"
}

func sumClass(s sketch.Sum) string {
	if s.Sure {
		return "sum"
	}
	return "sum unsure"
}

func sumLabel(s sketch.Sum) string {
	switch {
	case s.Line > 0 && s.Err != nil:
		return tr("Line %d has no result:", s.Line)
	case s.Line > 0:
		return tr("Line %d makes", s.Line)
	case s.Err != nil:
		return tr("No result:")
	}
	return tr("That makes")
}

func sumValue(s sketch.Sum) string {
	if s.Exact || s.Err != nil {
		return s.Text
	}
	return "≈\u00a0" + s.Text
}

func sumNote(s sketch.Sum) string {
	switch {
	case s.Err != nil:
		return words.Error(s.Err)
	case !s.Sure:
		return tr("if read rightly")
	}
	return ""
}
