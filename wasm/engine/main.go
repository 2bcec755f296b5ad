//go:build js

// Engine is a worker with no page, for the JavaScript API.
package main

import (
	"github.com/inkling-nn/inkling/web/bridge"
	"github.com/inkling-nn/inkling/web/engine"
)

func main() {
	bridge.Program{Engine: engine.New}.Main()
}
