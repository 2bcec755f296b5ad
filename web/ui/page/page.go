// Package page runs a root component, the app or a figure, in its document.
package page

import (
	"time"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/domrender"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

// Root is a component that has a document to itself.
type Root interface {
	vugu.Builder

	// Prepare comes before the first render, and may block. start is what the scripts
	// give the program to start from, as JSON.
	Prepare(start []byte) error

	// Start comes after the first render, and Rendered after each.
	Start()
	Rendered()

	// Rivals says what else wants the processor at present.
	Rivals() Rivals
}

// Page is a document's loop of tasks and renders. It implements [tasks.Loop].
type Page struct {
	// Problem is what has gone wrong with the page as a whole.
	Problem error

	pressed bool
	stale   chan struct{} // holds a token while the page needs rendering
	retired bool
}

// New returns a page that has yet to be run.
func New() *Page { return &Page{stale: make(chan struct{}, 1)} }

// Go starts work that may block, and has the page rendered when it is done.
func (p *Page) Go(work func()) {
	go func() {
		work()
		p.Refresh()
	}()
}

// Refresh has the page rendered soon.
func (p *Page) Refresh() {
	select {
	case p.stale <- struct{}{}:
	default:
	}
}

// Retire ends the rendering, for another program to take over the document.
func (p *Page) Retire() { p.retired = true }

// newRenderer is a variable for the reason that [widget.Global] is.
var newRenderer = domrender.New

// Run renders root whenever it has changed. It returns once the page has retired, or failed.
func (p *Page) Run(root Root, start []byte) error {
	renderer, err := newRenderer("#app")
	if err != nil {
		return err
	}
	builder, err := vugu.NewBuildEnv(renderer.EventEnv())
	if err != nil {
		return err
	}
	if err := root.Prepare(start); err != nil {
		return err
	}
	go func() {
		for {
			if !renderer.EventWait() { // Vugu has recovered from a panic in a handler
				p.Problem = fault.New("action-failed", "something went wrong in that last action; the browser's console has the details")
			}
			p.pressed = true
			p.Refresh()
		}
	}()
	for first := true; !p.retired; first = false {
		began := time.Now()
		build := builder.RunBuild(root)
		widget.SplitLongValues(build)
		if err := renderer.Render(build); err != nil {
			return err
		}
		if first {
			root.Start()
		}
		root.Rendered()
		p.awaitChange(root, time.Since(began))
	}
	return nil
}
