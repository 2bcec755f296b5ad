//go:build js

// Files is the program that opens and writes other programs' files: models and data.
// It has no page. Only a worker loads it, and only when a file needs it.
package main

import (
	"github.com/inkling-nn/inkling/web/bridge"
	"github.com/inkling-nn/inkling/web/exchange"
)

func main() {
	bridge.Serve(exchange.New(bridge.Hub()))
}
