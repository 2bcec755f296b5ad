//go:build js

// Lab is the app with every view. The first program has only Draw, and hands the
// page over when another view is wanted, and so stays small.
package main

import (
	"github.com/inkling-nn/inkling/web/bridge"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/ui"
	"github.com/inkling-nn/inkling/web/ui/diagram"
	"github.com/inkling-nn/inkling/web/ui/lab"
)

func main() {
	bridge.Program{App: ui.Run(lab.Views), Diagram: diagram.Serve, Engine: engine.NewReader}.Main()
}
