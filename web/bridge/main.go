//go:build js

package bridge

import (
	"syscall/js"

	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/protocol"
)

// host is what the script that started this program has left for it.
var host = js.Global().Get("inklingHost")

// Hub returns the program's way to the hub.
func Hub() protocol.Caller { return Service{host.Get("hub")} }

// Main runs a program in the role that its host wants: the engine in a worker,
// or else a page, which is "app" or "figure" and starts from a state in JSON.
func Main(page func(hub protocol.Caller, role, state string) error) {
	if host.Get("serve").Truthy() {
		Serve(engine.New(Hub(), yield))
	}
	if err := page(Hub(), host.Get("role").String(), host.Get("state").String()); err != nil {
		panic(err)
	}
	select {}
}

// Serve answers a worker's requests, and never returns.
func Serve(server protocol.Server) {
	host.Call("serve", Export(server.Serve))
	select {}
}

// yield lets the worker take in the messages that are waiting.
func yield() { _, _ = Await(host.Call("yield")) }
