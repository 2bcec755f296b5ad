// Package ui is the page: Vugu components, each a .vugu template beside the Go
// file that holds its state. The templates only show that state. Work happens in
// the engine, which components reach through the hub.
//
// WebAssembly has one thread, and goroutines take turns only where they block.
// So a component needs no locks: it changes its fields, and calls refresh.
package ui

import (
	"errors"

	"github.com/vugu/vugu"
)

// Run takes over the page, with the state that an earlier program may have handed
// over. It returns when it hands over in its turn, or fails.
func Run(app *App, state string) error {
	renderer, err := newRenderer("#app")
	if err != nil {
		return err
	}
	builder, err := vugu.NewBuildEnv(renderer.EventEnv())
	if err != nil {
		return err
	}
	go func() {
		for {
			if !renderer.EventWait() { // Vugu has recovered from a panic in a handler
				app.problem = errors.New("something went wrong in that last action; the browser's console has the details")
			}
			app.refresh()
		}
	}()
	go app.start(state) // once the first render has adopted the page
	for ; !app.retired; <-app.stale {
		if err := renderer.Render(builder.RunBuild(app)); err != nil {
			return err
		}
	}
	return nil
}
