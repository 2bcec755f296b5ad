package neuron

import (
	"cmp"
	"fmt"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// ablation is a copy of a network with one neuron switched off, to be scored against the whole.
type ablation struct {
	deps    panel.Deps
	network *nn.Network

	weights protocol.ModelInfo // of the copy, once the hub has it
	err     error
	release func()
	ended   bool
}

func ablate(deps panel.Deps, s *panel.Subject, at inspect.Place) *ablation {
	a := &ablation{deps: deps, network: inspect.Without(s.Network, at.Layer, at.Unit)}
	deps.Loop.Go(func() {
		weights, err := engine.Keep(deps.Hub, a.network)
		if a.err = err; err != nil {
			return
		}
		a.weights, a.release = weights, deps.Library.Adopt(weights.ID)
		if a.ended {
			a.release()
		}
	})
	return a
}

// end has the hub drop the copy, now or when it gets it.
func (a *ablation) end() {
	a.ended = true
	if a.release != nil {
		a.release()
	}
}

func (a *ablation) scores(s *panel.Subject) (before, after *models.Score) {
	images, ok := a.deps.TestImages(s.Model)
	if !ok {
		return new(models.Score), new(models.Score)
	}
	return a.deps.Library.Score(s.Weights, images), a.deps.Library.Score(a.weights, images)
}

func (a *ablation) problem(s *panel.Subject) error {
	before, after := a.scores(s)
	return cmp.Or(a.err, after.Err, before.Err)
}

// rows compares the two networks on the test images, and on the pad's digit.
func (a *ablation) rows(s *panel.Subject) (rows []widget.ComparisonRow) {
	if images, ok := a.deps.TestImages(s.Model); ok {
		before, after := a.scores(s)
		rows = widget.Compare(images,
			widget.Scores{Sample: before.Sample, Whole: before.Whole},
			widget.Scores{Sample: after.Sample, Whole: after.Whole})
	}
	if s.Blank() {
		return rows
	}
	return append(rows, widget.ComparisonRow{
		Images: s.Say("This digit", "This drawing"),
		Before: answer(s.Classes(), s.Trace.Outputs),
		After:  answer(s.Classes(), a.network.PredictPixels(s.Frame[:])),
	})
}

// answer returns "7 (98%)".
func answer(classes class.Names, outputs []float32) string {
	label := classes.Decode(outputs)
	return fmt.Sprintf("%s (%s)", panel.Brief(classes.Name(label)), words.WholePercent(classes.Probabilities(outputs)[label]))
}
