package engine

import (
	"cmp"
	"errors"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights"
)

// leg is a train request, checked and with its files opened.
type leg struct {
	recipe  preset.Recipe
	spans   [3]dataset.Span // of the training, validation and test images
	classes class.Names     // of the images, as the recipe names them
	network *nn.Network
	past    experiment.Past
}

// train answers [protocol.Train].
func (e *engine) train(args protocol.TrainArgs, r protocol.Request) (protocol.Trained, error) {
	j := e.begin(args.Job, r)
	if args.First != "" {
		if err := j.obey(args.First); err != nil {
			return protocol.Trained{}, err
		}
	}
	l, err := e.prepare(args)
	if err != nil {
		return protocol.Trained{}, err
	}
	w := newWatcher(e.hub, j, newTester(e, j, l, args.Data), l, args)
	if err := w.checkpoint(l.network, l.past.Memory, w.epochs); err != nil {
		return protocol.Trained{}, err
	}

	var trained protocol.Trained
	j.tellsDownloads = true
	images, err := e.fetch(j, args.Data, l.spans[0])
	j.tellsDownloads = false
	if errors.Is(err, protocol.ErrStopped) {
		trained.Result, err = l.past.Result(), nil
		trained.Stopped = true
	} else if err == nil {
		trained.Result, err = experiment.Continue(l.network, l.recipe, dataset.Split{Train: images}, l.past, w.begin())
		trained.Seconds, err = w.seconds(), cmp.Or(w.failure(), err)
	}
	if err != nil {
		return protocol.Trained{}, err
	}
	trained.Options = l.recipe.Values(args.Options["preset"])
	trained.Model, err = Keep(e.hub, l.network)
	return trained, err
}

func (e *engine) prepare(args protocol.TrainArgs) (l leg, err error) {
	if l.recipe, err = preset.Parse(args.Options); err != nil {
		return leg{}, err
	}
	if l.network, err = e.firstWeights(args, &l.recipe); err != nil {
		return leg{}, err
	}
	if l.spans, err = dataset.Spans(args.Data.Source(), l.recipe.Samples, !l.recipe.AtEndOnly); err != nil {
		return leg{}, &preset.OptionError{Option: "samples", Err: err}
	}
	if l.classes, err = l.recipe.Rename(args.Data.Classes); err != nil {
		return leg{}, err
	}
	l.past = experiment.Past{History: args.History, Done: args.Done}
	if err := l.past.Check(l.recipe); err != nil {
		return leg{}, err
	}
	if args.Memory != "" {
		memory, err := File(e.hub, args.Memory)
		if err != nil {
			return leg{}, err
		}
		l.past.Memory = append([]byte{}, memory...) // never nil, since an empty file is a damaged one
	}
	return l, nil
}

// firstWeights returns the network that a leg starts with, and suits the recipe to it and to the images.
func (e *engine) firstWeights(args protocol.TrainArgs, recipe *preset.Recipe) (*nn.Network, error) {
	if args.Model == "" {
		if err := recipe.Fit(args.Options, args.Data.Source()); err != nil {
			return nil, err
		}
		return experiment.Start(*recipe, e.shipped)
	}
	network, err := Open(e.hub, args.Model)
	if err != nil {
		return nil, err
	}
	return network, recipe.FitFurther(args.Options, args.Data.Source(), class.Of(network))
}

// shipped builds a shipped model from the site's file of it.
func (e *engine) shipped(name string) (*nn.Network, error) {
	_, file, err := protocol.Asset.CallWithBytes(e.hub, name+".safetensors", nil)
	if err != nil {
		return nil, err
	}
	return weights.DecodeLimited(file)
}
