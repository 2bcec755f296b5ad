package draw

import (
	"encoding/json"
	"fmt"

	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/nn/ink"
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

func (p *pad) Brush() float64 { return p.element.Get("brush").Float() }

// pressed returns the point of the latest "press" event.
func (p *pad) pressed() ink.Point {
	point := p.element.Get("pressed")
	return ink.Point{point.Index(0).Float(), point.Index(1).Float()}
}

func (p *pad) upgrade() { p.element.Call("upgrade") }

func (p *pad) focus() { p.element.Call("focus", map[string]any{"preventScroll": true}) }

func padViewBox() string { return fmt.Sprintf("0 0 %d %d", size.Width, size.Height) }

func outlineClass(o sketch.Outline) string { return markClass(o.Sure, o.Unread, o.Chosen) }

// cornerRadius keeps a small box from becoming a ring.
func cornerRadius(o sketch.Outline) int { return min(8, min(o.Width, o.Height)/5) }

// A label goes above its outline's left corner, but never off the pad.
func labelX(o sketch.Outline) int { return max(o.X, 0) + 3 }
func labelY(o sketch.Outline) int { return max(o.Y-5, 14) }
