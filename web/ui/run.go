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

	"github.com/inkling-nn/inkling/web/protocol"
)

// Program lists what a program can show besides Draw. The linker leaves out
// whatever a program does not list.
type Program struct {
	Views   func(*App) map[string]Body
	Figures func() []FigureKind
}

// page is a root component: the App or a Figure.
type page interface {
	vugu.Builder
	common() *shared

	// prepare comes before the first render, and start after it.
	prepare(state []byte) error
	start()

	rendered()
}

// Run takes over the page, as the "app" or as a "figure". It returns when it hands
// the page to another program, or fails.
func (p Program) Run(hub protocol.Caller, role, state string) error {
	renderer, err := newRenderer("#app")
	if err != nil {
		return err
	}
	builder, err := vugu.NewBuildEnv(renderer.EventEnv())
	if err != nil {
		return err
	}
	var root page = NewApp(hub, p.Views)
	if role == "figure" {
		root = NewFigure(hub, p.Figures)
	}
	s := root.common()
	s.listening = global("AbortController").New()
	if err := root.prepare([]byte(state)); err != nil {
		return err
	}
	go func() {
		for {
			if !renderer.EventWait() { // Vugu has recovered from a panic in a handler
				s.problem = errors.New("something went wrong in that last action; the browser's console has the details")
			}
			s.refresh()
		}
	}()
	for first := true; !s.retired; <-s.stale {
		if err := renderer.Render(builder.RunBuild(root)); err != nil {
			return err
		}
		if first {
			first = false
			root.start()
		}
		root.rendered()
	}
	return nil
}
