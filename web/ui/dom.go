package ui

import (
	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"
)

// listen calls handle for each event of a type. Unlike Vugu's @ attributes, it
// does not copy the event, and causes no render.
func listen(target js.Value, event string, handle func(js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}))
}

// valueOf returns what the control of an event holds.
func valueOf(event vugu.DOMEvent) string { return event.PropString("target", "value") }
