//go:build js

// Toys has the figures that teach one idea each, and an engine that reads.
package main

import (
	"github.com/inkling-nn/inkling/web/bridge"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/ui/figureview"
	"github.com/inkling-nn/inkling/web/ui/toys"
)

func main() {
	bridge.Program{Figure: figureview.Run(toys.Body), Engine: engine.NewReader}.Main()
}
