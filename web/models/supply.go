package models

import (
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
)

// Supply opens images that the page has made itself, and leaves the choice as it is. It blocks.
func (im *Images) Supply(name string, images dataset.Loaded) (Opened, error) {
	train, test := images[dataset.Train], images[dataset.Test]
	opened := Opened{Data: protocol.Data{
		ID:     "data-" + tasks.NewName() + "/", // as hub/held.js names data
		Digest: engine.DataDigest(train, test), Name: name,
		Train: train.Len(), Test: test.Len(), Classes: train.Classes, Framing: train.Framing,
	}}
	if earlier, ok := im.Find(opened.Source()); ok {
		return earlier, nil
	}
	if err := engine.KeepShards(im.hub, opened.Data.ID, images); err != nil {
		return Opened{}, err
	}
	im.opened = append(im.opened, opened)
	if Same(im.chosen, opened.Source()) {
		im.choose(im.chosen)
	}
	return opened, nil
}
