//go:build js

// Lab is the app with the Train and Inside views. The app hands the page over to
// it when one of those is wanted, and so stays small.
package main

import (
	"github.com/inkling-nn/inkling/web/bridge"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/ui"
)

func main() {
	bridge.Main(func(hub engine.Caller, state string) error { return ui.Run(ui.NewApp(hub, ui.LabViews), state) })
}
