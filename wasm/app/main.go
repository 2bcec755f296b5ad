//go:build js

// App is one WebAssembly program with two roles: the page in a document, and the
// engine in a worker. Two programs would each bring Go's runtime.
package main

import (
	"github.com/inkling-nn/inkling/web/bridge"
	"github.com/inkling-nn/inkling/web/ui"
	"github.com/inkling-nn/inkling/web/ui/figureview"
)

func main() {
	bridge.Program{App: ui.Run(nil), Figure: figureview.Run(nil)}.Main()
}
