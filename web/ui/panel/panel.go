// Package panel is what the panels of Inside have in common. Each shows one side of a [Subject].
package panel

import (
	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Panel shows one side of a subject. It is rendered only after it has been given one.
type Panel interface {
	vugu.Builder

	// Show is called for each new subject, and again after a change of language or of the test images.
	Show(*Subject)

	// State returns a pointer to what the user has chosen in the panel, to be written or read as JSON.
	State() any
}

// Deps is what a panel needs from the page.
type Deps struct {
	Hub     protocol.Caller
	Loop    tasks.Loop
	Library *models.Library
	Pad     Pad

	// Images returns the images to score networks on. Nil means MNIST.
	Images func() protocol.Data
}

// Pad is where the digit comes from.
type Pad interface {
	Frame() *ink.Frame     // the chosen digit as the network sees it, or a blank
	Strokes() []ink.Stroke // of that digit
	OnRead(func())
	ShowImage(*ink.Frame)
}

// TestImages returns the images on which it is fair to score a network, if there are any.
func (d Deps) TestImages(n *models.Network) (protocol.Data, bool) {
	if d.Images == nil {
		return d.Library.TestImages(n, protocol.Data{})
	}
	return d.Library.TestImages(n, d.Images())
}
