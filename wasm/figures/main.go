//go:build js

// Figures has the parts of the app that a page can embed, and an engine that reads.
package main

import (
	"github.com/inkling-nn/inkling/web/bridge"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/ui/figures"
	"github.com/inkling-nn/inkling/web/ui/figureview"
)

func main() {
	bridge.Program{Figure: figureview.Run(figures.Body), Engine: engine.NewReader}.Main()
}
