// Package ui is the page: Vugu components, each a .vugu template beside the Go
// file that holds its state. The templates only show that state. Work happens in
// the engine, which components reach through the hub.
//
// WebAssembly has one thread, and goroutines take turns only where they block.
// So a component needs no locks: it changes its fields, and calls refresh.
package ui

import (
	"github.com/vugu/vugu"
	"github.com/vugu/vugu/domrender"

	"github.com/inkling-nn/inkling/web/engine"
)

// Run takes over the page. It returns only if it fails.
func Run(hub engine.Caller) error {
	renderer, err := domrender.New("#app")
	if err != nil {
		return err
	}
	builder, err := vugu.NewBuildEnv(renderer.EventEnv())
	if err != nil {
		return err
	}
	app := NewApp(hub)
	go func() {
		for {
			if !renderer.EventWait() { // Vugu has recovered from a panic in a handler
				app.problem = "Something went wrong in that last action. The browser's console has the details."
			}
			app.refresh()
		}
	}()
	for first := true; ; first = false {
		if err := renderer.Render(builder.RunBuild(app)); err != nil {
			return err
		}
		if first {
			app.start()
		}
		<-app.stale
	}
}
