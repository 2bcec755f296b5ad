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

// Page takes over a document, and starts from a state in JSON.
type Page func(hub protocol.Caller, state string) error

// Program is what a program can be in a document. The linker leaves out whatever a program does not list.
type Program struct{ App, Figure Page }

// Main runs the program in the role that its host wants: the engine in a worker, or else the app or a figure.
func (p Program) Main() {
	if host.Get("serve").Truthy() {
		Serve(engine.New(Hub(), yield))
	}
	page := p.App
	if host.Get("role").String() == "figure" {
		page = p.Figure
	}
	if err := page(Hub(), host.Get("state").String()); err != nil {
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
