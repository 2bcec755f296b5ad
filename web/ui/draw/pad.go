package draw

import (
	"encoding/json"
	"fmt"

	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/pad/size"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

// pad is the <inkling-pad> element (web/static/assets/pad/pad.js), as a [sketch.Pad].
type pad struct {
	element js.Value
	setting bool // the element's "ink" event comes from SetStrokes, and not from the pen
}

func findPad() *pad {
	return &pad{element: widget.Global("document").Call("querySelector", "inkling-pad")}
}

func (p *pad) Count() int { return p.element.Get("strokes").Length() }

func (p *pad) Strokes() json.RawMessage {
	return json.RawMessage(widget.Global("JSON").Call("stringify", p.element.Get("strokes")).String())
}

func (p *pad) SetStrokes(strokes json.RawMessage) {
	p.setting = true
	widget.Global("Reflect").Call("set", p.element, "strokes", widget.Global("JSON").Call("parse", string(strokes)))
	p.setting = false
}

func (p *pad) upgrade() { p.element.Call("upgrade") }

func (p *pad) focus() { p.element.Call("focus", map[string]any{"preventScroll": true}) }

func padViewBox() string { return fmt.Sprintf("0 0 %d %d", size.Width, size.Height) }

func outlineClass(o sketch.Outline) string {
	class := "sure"
	if !o.Sure {
		class = "unsure"
	}
	if o.Chosen {
		class += " chosen"
	}
	return class
}

// A label goes above its outline's left corner, but never off the pad.
func labelX(o sketch.Outline) int { return max(o.X, 0) + 3 }
func labelY(o sketch.Outline) int { return max(o.Y-5, 14) }
