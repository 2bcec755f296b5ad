package ui

import (
	"time"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/domrender"
	"github.com/vugu/vugu/js"
)

// Outside a browser, Vugu's js package only panics, and linters take whatever
// follows a direct call to it for dead code. They do not see through variables.
var (
	global      = func(name string) js.Value { return js.Global().Get(name) }
	newRenderer = domrender.New
	isColour    = func(text string) bool { return global("CSS").Call("supports", "color", text).Bool() }
	findPad     = func() js.Value { return global("document").Call("querySelector", "inkling-pad") }
	strokesOn   = func(pad js.Value) []byte {
		return []byte(global("JSON").Call("stringify", pad.Get("strokes")).String())
	}
)

// listen calls handle for each event of a type. Unlike Vugu's @ attributes, it
// does not copy the event, and causes no render.
func (s *shared) listen(target js.Value, event string, handle func()) {
	target.Call("addEventListener", event, js.FuncOf(func(js.Value, []js.Value) any {
		handle()
		return nil
	}), s.listening) // as options, it gives its signal
}

// breathe lets the browser paint and take input, in the midst of long work.
func breathe() { time.Sleep(time.Millisecond) }

// valueOf returns what the control of an event holds.
func valueOf(event vugu.DOMEvent) string { return event.PropString("target", "value") }

// download offers bytes as a file.
func download(name string, content []byte) {
	array := global("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	address := global("URL").Call("createObjectURL", global("Blob").New(global("Array").Call("of", array)))
	link := global("document").Call("createElement", "a")
	link.Set("download", name)
	link.Set("href", address.String())
	link.Call("click")
	time.AfterFunc(time.Minute, func() { global("URL").Call("revokeObjectURL", address) })
}
