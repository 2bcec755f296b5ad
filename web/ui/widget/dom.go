package widget

import (
	"runtime"
	"time"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"
)

// Global returns a property of the browser's window.
//
// It is a variable for the sake of linters. Outside a browser Vugu's js package only panics, so they would
// take whatever follows a direct call for dead code.
var Global = func(name string) js.Value { return js.Global().Get(name) }

// ValueOf returns what the control of an event holds.
func ValueOf(event vugu.DOMEvent) string { return event.PropString("target", "value") }

// IsDouble reports whether a click is the second of a double click, or a later one.
func IsDouble(event vugu.DOMEvent) bool { return event.PropFloat64("detail") > 1 }

// Breathe lets the browser paint and take input, in the midst of long work.
//
// It waits for the browser's own timer. A short [time.Sleep] can be over by the time that Go has
// collected garbage, and then Go carries on without ever having returned to the browser.
func Breathe() {
	if runtime.GOOS != "js" {
		return
	}
	woken := make(chan struct{})
	wake := js.FuncOf(func(js.Value, []js.Value) any {
		close(woken)
		return nil
	})
	defer wake.Release()
	Global("globalThis").Call("setTimeout", wake)
	<-woken
}

// Download offers bytes as a file.
func Download(name string, content []byte) {
	array := Global("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	address := Global("URL").Call("createObjectURL", Global("Blob").New(Global("Array").Call("of", array)))
	link := Global("document").Call("createElement", "a")
	link.Set("download", name)
	link.Set("href", address.String())
	link.Call("click")
	time.AfterFunc(time.Minute, func() { Global("URL").Call("revokeObjectURL", address) })
}

// Listeners is a set of event listeners that are removed together. The zero value is ready to use.
type Listeners struct{ removers []func() }

// Listen calls handle, which must not block, for each event of a type. Unlike Vugu's @ attributes,
// it does not copy the event, and causes no render.
func (l *Listeners) Listen(target js.Value, event string, handle func()) {
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		handle()
		return nil
	})
	target.Call("addEventListener", event, listener)
	l.removers = append(l.removers, func() {
		target.Call("removeEventListener", event, listener)
		listener.Release()
	})
}

// Close removes every listener.
func (l *Listeners) Close() {
	for _, remove := range l.removers {
		remove()
	}
	l.removers = nil
}

// Reveal scrolls no further than it takes to bring an element into view.
func Reveal(element js.Value) { element.Call("scrollIntoView", map[string]any{"block": "nearest"}) }
