//go:build js

// App is one WebAssembly program with two roles: the page in a document, and the
// engine in a worker. Two programs would each bring Go's runtime.
package main

import (
	"syscall/js"

	"github.com/inkling-nn/inkling/web/bridge"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/ui"
)

func main() {
	host := js.Global().Get("inklingHost")
	hub := bridge.Service{Value: host.Get("hub")}
	if !host.Get("serve").Truthy() {
		panic(ui.Run(hub))
	}
	yield := func() { _, _ = bridge.Await(host.Call("yield")) }
	host.Call("serve", bridge.Export(engine.New(hub, yield).Serve))
	select {}
}
