//go:build js

package bridge

import (
	"syscall/js"

	"github.com/inkling-nn/inkling/web/engine"
)

// Main runs a program in the role that its host wants: the engine in a worker,
// or else a page, which is "app" or "figure" and starts from a state in JSON.
// more gives the engine further operations, and may be nil.
func Main(page func(hub engine.Caller, role, state string) error, more func(engine.Caller) map[string]engine.Operation) {
	host := js.Global().Get("inklingHost")
	hub := Service{Value: host.Get("hub")}
	if host.Get("serve").Truthy() {
		yield := func() { _, _ = Await(host.Call("yield")) }
		var operations map[string]engine.Operation
		if more != nil {
			operations = more(hub)
		}
		host.Call("serve", Export(engine.New(hub, yield, operations).Serve))
	} else if err := page(hub, host.Get("role").String(), host.Get("state").String()); err != nil {
		panic(err)
	}
	select {}
}
