//go:build js

// Engine is the worker that trains, tests and surveys. It has no page.
package main

import (
	"github.com/inkling-nn/inkling/web/bridge"
	"github.com/inkling-nn/inkling/web/survey"
)

func main() {
	bridge.Program{Engine: survey.NewEngine}.Main()
}
