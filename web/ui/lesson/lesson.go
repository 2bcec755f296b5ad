// Package lesson holds the figures that teach one idea each: the toys of package toy, and a gallery of the data.
package lesson

import (
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/toy"
	"github.com/inkling-nn/inkling/web/ui/figureview"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Deps is what the package needs from the page.
type Deps struct {
	Hub     protocol.Caller
	Loop    tasks.Loop
	Library *models.Library      // for bits
	Pad     Pad                  // for bits
	Images  func() protocol.Data // for the gallery
}

// Pad is where a digit comes from.
type Pad interface {
	Frame() *ink.Frame // the chosen digit as the network sees it, or a blank
	OnRead(func())
}

// New returns the figure that a show attribute names, or nil if it is not one of these.
func New(deps Deps, show string) figureview.Body {
	switch show {
	case "data":
		return newGallery(deps)
	case "perceptron":
		return newToyView(deps.Loop, toy.Perceptron{}, nil)
	case "sigmoid":
		return newToyView(deps.Loop, toy.Sigmoid{}, nil)
	case "forward":
		return newToyView(deps.Loop, toy.Forward{}, nil)
	case "bits":
		return newBits(deps)
	case "cost":
		return newToyView(deps.Loop, toy.Cost{}, nil)
	case "descent":
		return newToyView(deps.Loop, toy.Descent{}, nil)
	case "race":
		return newRace(deps)
	case "chain":
		return newToyView(deps.Loop, toy.Chain{}, nil)
	}
	return nil
}
