package models

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/protocol"
)

// This file chooses the images to score a network on. A score means something only if
// the network knows every class that they have.

// AsNamedIn returns some images with the names that a run's classes option gives to their labels.
func AsNamedIn(run *protocol.RunRecord, data protocol.Data) protocol.Data {
	var recipe preset.Recipe
	if recipe.Set("classes", run.Options["classes"]) != nil {
		return data
	}
	if classes, err := recipe.Rename(data.Classes); err == nil {
		data.Classes = classes
	}
	return data
}

// UseImages lets networks be scored on the images that the user has opened.
func (l *Library) UseImages(images *Images) { l.images = images }

// Suited returns the part of some images that it is fair to score a network on, under the names that it has for
// their classes. It returns false if they have a class that the network does not know, or if that part is empty.
func (l *Library) Suited(n *Network, data protocol.Data) (protocol.Data, bool) {
	if run := l.runBehind(n); learnedFrom(run, data) {
		data = AsNamedIn(run, data)
	}
	data = n.Scored(data)
	if _, total := dataset.Scored(data.Source(), data.Whole); total == 0 {
		return data, false
	}
	if data.Classes == n.Info.Classes {
		return data, true
	}
	_, err := data.Classes.Among(n.Info.Classes)
	return data, err == nil
}

// TestImages returns the images to score a network on: the wanted ones if they are [Library.Suited] to it, or else
// those that it learned from, or else the chosen ones. It returns false if none of these is open and suits it.
func (l *Library) TestImages(n *Network, wanted protocol.Data) (protocol.Data, bool) {
	candidates := []protocol.Data{wanted}
	if images := l.images; images != nil {
		for _, opened := range slices.Backward(images.opened) {
			if learnedFrom(l.runBehind(n), opened.Data) {
				candidates = append(candidates, opened.Data)
			}
		}
		candidates = append(candidates, images.Data())
	}
	for _, data := range candidates {
		if suited, ok := l.Suited(n, data); ok {
			return suited, true
		}
	}
	return protocol.Data{}, false
}

// runBehind returns the run that made a network, or the one that it is a taught copy of. It may be nil.
func (l *Library) runBehind(n *Network) *protocol.RunRecord {
	if n.Run == nil && len(n.Undo) > 0 {
		if parent := l.Find(n.Undo[0].Parent); parent != nil {
			return parent.Run
		}
	}
	return n.Run
}

func learnedFrom(run *protocol.RunRecord, data protocol.Data) bool {
	return run != nil && run.Origin != nil && run.Origin.Data.Digest == data.Digest
}
