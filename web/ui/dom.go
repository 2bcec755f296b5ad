package ui

import (
	"time"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"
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
