package engine

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/protocol"
)

// assess answers [protocol.Assess]. It may run beside this worker's own job.
func (e *engine) assess(args protocol.AssessArgs, r protocol.Request) (protocol.Assessment, error) {
	j := e.newJob(args.Job, r)
	e.tasks[j] = true
	defer delete(e.tasks, j)
	network, err := e.predictor(args.Model)
	if err != nil {
		return protocol.Assessment{}, err
	}
	return e.assessSpan(j, network, args)
}

// assessSpan is all the testing that a worker does, for itself or for another.
func (e *engine) assessSpan(j *job, network *nn.Network, args protocol.AssessArgs) (a protocol.Assessment, err error) {
	images, err := e.imagesFor(j, network, args)
	if err != nil {
		return a, err
	}
	tally, outputs, err := experiment.Assess(network, images, j.proceed)
	if err != nil {
		return a, err
	}
	if a.Tally = tally; !args.Answers {
		return a, tally.Check()
	}
	a.Loss = 0
	for one := range slices.Chunk(outputs, network.Plan().Outputs()) {
		label := images.Classes.Decode(one)
		answer := protocol.Answer{Class: uint16(label), Confidence: byte(255 * images.Classes.Probabilities(one)[label])}
		a.Answers = answer.Append(a.Answers)
	}
	return a, nil
}

// preparation names some images, as networks of one kind know them.
type preparation struct {
	span            dataset.Span
	labels, outputs class.Names
	framing         string
}

// imagesFor returns a span with the network's labels and framing. Framing is slow, so it keeps the result.
func (e *engine) imagesFor(j *job, network *nn.Network, args protocol.AssessArgs) (dataset.Set, error) {
	images, err := e.fetch(j, args.Data, args.Span)
	if err != nil {
		return dataset.Set{}, err
	}
	e.use(args.Data) // which another request may have changed meanwhile
	key := preparation{args.Span, args.Classes, class.Of(network), network.Architecture().Framing}
	if prepared, ok := e.prepared[key]; ok {
		return prepared, nil
	}
	images.Classes = args.Classes
	if images, err = ink.ForNetwork(network, images); err == nil && key.framing != args.Data.Framing {
		e.prepared[key] = images
	}
	return images, err
}
