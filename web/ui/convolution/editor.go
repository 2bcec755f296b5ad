package convolution

import (
	"strconv"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/convolution"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

// editor is nine fields that lie over the filter in the picture, with buttons to step the chosen one.
type editor struct {
	element js.Value
	box     scene.Box // that it covers

	chosen int
	typing bool   // the chosen field has what the user has typed, which may be unfinished or wrong
	typed  string // that text
	err    error
}

func (e *editor) forgetTyping() { e.typing, e.err = false, nil }

// attach follows each render, which drops the element's style.
func (e *editor) attach(element js.Value) {
	e.element = element
	e.place()
}

func (e *editor) cover(box scene.Box) {
	if box != e.box {
		e.box = box
		e.place()
	}
}

// place gives lengths in em, since a scene is scaled with the size of type.
func (e *editor) place() {
	em := func(length float64) string { return strconv.FormatFloat(length/16, 'f', 3, 64) + "em" }
	style := e.element.Get("style")
	style.Set("left", em(e.box.X))
	style.Set("top", em(e.box.Y))
	style.Set("width", em(e.box.Width))
}

func (c *Panel) weights() convolution.Weights { return c.explorer.Choice.Weights }

func (c *Panel) fieldText(i int) string {
	if c.editor.typing && i == c.editor.chosen {
		return c.editor.typed
	}
	return strconv.FormatFloat(float64(c.weights()[i]), 'g', 3, 32)
}

func (c *Panel) fieldLabel(i int) string { return tr("Row %d, column %d", i/3, i%3) }

func (c *Panel) fieldClass(i int) string {
	if i == c.editor.chosen {
		return "chosen"
	}
	return ""
}

func (c *Panel) chooseField(i int) {
	if i != c.editor.chosen {
		c.editor.chosen = i
		c.editor.forgetTyping()
	}
}

func (c *Panel) typeWeight(i int, event vugu.DOMEvent) {
	e, weights := &c.editor, c.weights()
	e.chosen, e.typing, e.typed = i, true, widget.ValueOf(event)
	if weights[i], e.err = convolution.ParseWeight(e.typed); e.err == nil {
		c.explorer.SetWeights(weights)
		c.repaint()
	}
}

func (c *Panel) stepWeight(by float32) {
	weights := c.weights()
	weights[c.editor.chosen] += by
	c.setWeights(weights)
}

func (c *Panel) setWeights(weights convolution.Weights) {
	c.editor.forgetTyping()
	c.explorer.SetWeights(weights)
	c.repaint()
}

// pressed returns a value for aria-pressed.
func pressed(is bool) string { return strconv.FormatBool(is) }
