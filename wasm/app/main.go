//go:build js

// App is all that a first answer needs: Draw in a document, and an engine that reads in a worker.
// Two programs would each bring Go's runtime.
package main

import (
	"github.com/inkling-nn/inkling/web/bridge"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/ui"
	"github.com/inkling-nn/inkling/web/ui/figureview"
)

func main() {
	bridge.Program{App: ui.Run(nil), Figure: figureview.Run(nil), Engine: engine.NewReader}.Main()
}
