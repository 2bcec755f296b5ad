package engine

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/protocol"
)

// Supplier gives a survey's tasks their networks and their images, and keeps those that were last used.
type Supplier struct{ engine *engine }

// NewSupplier returns a supplier that gets its files from hub.
func NewSupplier(hub protocol.Caller) Supplier { return Supplier{newEngine(hub, nil)} }

// Supply returns a task's network, folded or as it was saved, and any images with that network's labels and framing.
func (s Supplier) Supply(args protocol.SurveyArgs, fold bool) (*nn.Network, dataset.Set, error) {
	f := asSaved
	if fold {
		f = folded
	}
	network, err := s.engine.built(args.Model, f)
	if err != nil || args.Span.To == args.Span.From {
		return network, dataset.Set{}, err
	}
	test := protocol.Test{Data: args.Data, Classes: args.Data.Classes}
	j := s.engine.newJob(args.Job, protocol.Request{})
	images, err := s.engine.imagesFor(j, network, protocol.AssessArgs{Test: test, Span: args.Span})
	return network, images, err
}
