//go:build js

package bridge

import (
	"syscall/js"

	"github.com/inkling-nn/inkling/web/protocol"
)

// host is what the script that started this program has left for it.
var host = js.Global().Get("inklingHost")

// Hub returns the program's way to the hub.
func Hub() protocol.Caller { return Service{host.Get("hub")} }

// Page takes over a document, and starts from a state in JSON.
type Page func(hub protocol.Caller, state string) error

// Program is the roles that a program can take. The linker leaves out whatever a program does not list.
type Program struct {
	App, Figure Page
	Engine      func(hub protocol.Caller, yield func()) protocol.Server

	// Diagram answers the requests of another program in the same document, for the diagram on Draw.
	Diagram func(hub protocol.Caller) protocol.Server
}

// Main runs the program in the role that its host wants: the engine in a worker, or one of its roles in a document.
func (p Program) Main() {
	var page Page
	switch host.Get("role").String() {
	case "app":
		page = p.App
	case "figure":
		page = p.Figure
	case "diagram":
		Serve(p.Diagram(Hub()))
	default:
		Serve(p.Engine(Hub(), yield))
	}
	if err := page(Hub(), host.Get("state").String()); err != nil {
		panic(err)
	}
	select {}
}

// Serve answers its host's requests, and never returns.
func Serve(server protocol.Server) {
	host.Call("serve", Export(server.Serve))
	select {}
}

// yield lets the worker take in the messages that are waiting.
func yield() { _, _ = Await(host.Call("yield")) }
