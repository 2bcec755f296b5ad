//go:build js

// Figures has every figure that a page can embed, and an engine that reads. It lacks the app's own views.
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
