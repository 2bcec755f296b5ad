package draw

import (
	"strconv"
	"strings"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

// Corrector is the buttons that make the picked mark a sign, or join it to a neighbour, and the advice below them.
type Corrector struct {
	sketch *sketch.Sketch

	wasOpen bool // at the last render
}

func signs() []string { return strings.Split(ink.Signs, "") }

func signHook(index int) string    { return "sign-" + strconv.Itoa(index) }
func signLabel(sign string) string { return tr("That was %s", sketch.SignName(sign)) }

// signFace gives the minus its full length.
func signFace(sign string) string { return strings.Replace(sign, "-", "−", 1) }

func (c *Corrector) canJoinEither() bool {
	return c.sketch.CanJoin(sketch.Left) || c.sketch.CanJoin(sketch.Right)
}

// makeSign and join ignore the second half of a double click, as [Verdict.teach] does.
func (c *Corrector) makeSign(event vugu.DOMEvent, sign string) {
	if !widget.IsDouble(event) {
		c.sketch.MakeSign(sign)
	}
}

func (c *Corrector) join(event vugu.DOMEvent, side sketch.Side) {
	if !widget.IsDouble(event) {
		c.sketch.Join(side)
	}
}

// rendered brings the buttons into view as they appear.
func (c *Corrector) rendered(element js.Value) {
	open := c.sketch.CanCorrect()
	if open && !c.wasOpen {
		widget.Reveal(element)
	}
	c.wasOpen = open
}
