package features

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/survey"
)

// mostProducts is how many multiplications a search may take, which is several seconds of one core.
const mostProducts = 100e9

// Reach returns how many images a search of a layer goes on to after the first [protocol.SampleSize]:
// all of them, or as many thousands as take a short while.
func Reach(plan nn.Plan, layer, images int) int {
	thousands := int(mostProducts / protocol.SampleSize / float64(plan[:layer+1].Products()))
	return min(max(thousands, 1)*protocol.SampleSize, images)
}

// NewGallery returns the gallery of a layer before any image has been searched.
func NewGallery(network *nn.Network, layer int) *Gallery {
	return &Gallery{
		Network: network, Layer: layer, Top: make(inspect.Top, network.Plan()[layer].Out.Channels),
		framed: map[int][]byte{}, patches: map[int][]Patch{},
	}
}

// Search fills a new gallery. images are the first of those on which the job's model is scored.
// It blocks, and calls breathe between short pieces of its own work.
func (g *Gallery) Search(hub protocol.Caller, job protocol.JobArgs, images dataset.Set, breathe func()) error {
	args := protocol.SurveyArgs{Job: job.Job, Task: survey.Top, Model: job.Model, Data: job.Data, Layer: g.Layer + 1}
	parts, err := survey.Run(hub, args, g.Network.Plan(), images.Len())
	if err != nil {
		return err
	}
	for _, part := range parts {
		g.Top.Merge(part.Bytes, part.First)
	}
	g.Images = images
	if images.Framing == g.Network.Architecture().Framing {
		return nil
	}
	for _, hits := range g.Top { // framing them all as a picture is drawn would take too long
		for _, hit := range hits {
			g.Pixels(hit.Image)
		}
		breathe()
	}
	return nil
}
