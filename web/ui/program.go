// Package ui is the app's shell: its header, its address, its notices, and the pad with one view beside it.
//
// Each view is a package of Vugu components below this one, with a .vugu template beside the Go
// file that words its state. They decide nothing: that is done in web/models, web/runs and their
// neighbours, which are tested without a browser.
package ui

import (
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/figureview"
	"github.com/inkling-nn/inkling/web/ui/page"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Program lists what a program can show besides Draw. The linker leaves out
// whatever a program does not list.
type Program struct {
	Lab     func(Deps) Lab
	Figures func(figureview.Deps, figure.Kind) figureview.Body
}

// Run takes over the document, as the "app" or as a "figure". It returns when it hands
// the document to another program, or fails.
func (p Program) Run(hub protocol.Caller, role, start string) error {
	document := page.New()
	if role == "figure" {
		return document.Run(figureview.New(hub, document, p.Figures), []byte(start))
	}
	return document.Run(NewApp(hub, document, p.Lab), []byte(start))
}
