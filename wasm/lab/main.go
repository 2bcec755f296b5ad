//go:build js

// Lab is the app with every view and figure. The app has only Draw, and hands the
// page over when another view is wanted, and so stays small.
package main

import (
	"github.com/inkling-nn/inkling/web/bridge"
	"github.com/inkling-nn/inkling/web/ui"
	"github.com/inkling-nn/inkling/web/ui/lab"
)

func main() {
	bridge.Main(ui.Program{Lab: lab.Views, Figures: lab.Figure}.Run)
}
