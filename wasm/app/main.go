//go:build js

// App is one WebAssembly program with two roles: the page in a document, and the
// engine in a worker. Two programs would each bring Go's runtime.
package main

import (
	"github.com/inkling-nn/inkling/web/bridge"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/ui"
)

func main() {
	bridge.Main(func(hub engine.Caller, state string) error { return ui.Run(ui.NewApp(hub, nil), state) })
}
