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

// Supply returns a task's network, folded, and its images with that network's labels and framing.
func (s Supplier) Supply(args protocol.SurveyArgs) (*nn.Network, dataset.Set, error) {
	network, err := s.engine.predictor(args.Model)
	if err != nil {
		return nil, dataset.Set{}, err
	}
	test := protocol.Test{Data: args.Data, Classes: args.Data.Classes}
	j := s.engine.newJob(args.Job, protocol.Request{})
	images, err := s.engine.imagesFor(j, network, protocol.AssessArgs{Test: test, Span: args.Span})
	return network, images, err
}
