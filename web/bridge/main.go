//go:build js

package bridge

import (
	"syscall/js"

	"github.com/inkling-nn/inkling/web/engine"
)

// Main runs a program in the role that its host wants: the engine in a worker,
// or else the page, which may be given the state of the page before it.
func Main(page func(hub engine.Caller, state string) error) {
	host := js.Global().Get("inklingHost")
	hub := Service{Value: host.Get("hub")}
	if host.Get("serve").Truthy() {
		yield := func() { _, _ = Await(host.Call("yield")) }
		host.Call("serve", Export(engine.New(hub, yield).Serve))
	} else if err := page(hub, host.Get("state").String()); err != nil {
		panic(err)
	}
	select {}
}
