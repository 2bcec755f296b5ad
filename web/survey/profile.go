package survey

import (
	"encoding/json"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/diagnosis"
	"github.com/inkling-nn/inkling/web/protocol"
)

const profileTask = "profile"

// Profile is the state of a network's dense and conv layers.
type Profile struct {
	Images int // on which the activations were measured
	Layers []diagnosis.Layer
	Names  []string // of those layers, each with its activation
}

// ProfileOf measures a model on some images, or only its weights if the span is empty. It blocks.
func ProfileOf(hub protocol.Caller, job protocol.JobArgs, span dataset.Span) (*Profile, error) {
	args := protocol.SurveyArgs{Job: job.Job, Task: profileTask, Model: job.Model, Data: job.Data, Span: span}
	_, text, err := protocol.Survey.CallWithBytes(hub, args, nil)
	if err != nil {
		return nil, err
	}
	p := new(Profile)
	return p, json.Unmarshal(text, p)
}

// profile needs the network as it was saved, since folding changes the weights before a batchnorm.
func profile(in input) []byte {
	plan := in.network.Plan()
	p := Profile{Images: min(in.images.Len(), diagnosis.Images(plan))}
	p.Layers = diagnosis.Profile(in.network, in.images.Slice(0, p.Images).Pixels)
	for _, layer := range p.Layers {
		name := plan[layer.Layer].String()
		if layer.Activation != "" {
			name += ", " + string(layer.Activation)
		}
		p.Names = append(p.Names, name)
	}
	text, _ := json.Marshal(p) // all its numbers are finite
	return text
}
