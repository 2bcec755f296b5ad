//go:build js

// Pad is the Ebiten drawing pad, as a WebAssembly program.
package main

import "github.com/inkling-nn/inkling/web/pad"

func main() {
	if err := pad.Run(); err != nil {
		panic(err)
	}
}
