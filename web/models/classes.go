package models

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/protocol"
)

// This file chooses the images to score a network on. A score means something only if
// the network knows every class that they have.

// AsNamedIn returns some images with the names that a run's classes option gives to their labels.
func AsNamedIn(run *protocol.RunRecord, data protocol.Data) protocol.Data {
	names, err := class.Parse(run.Options["classes"])
	if err != nil { // it has none
		return data
	}
	recipe := preset.Recipe{Names: &names}
	if classes, err := recipe.Rename(data.Classes); err == nil {
		data.Classes = classes
	}
	return data
}

// UseImages lets networks be scored on the images that the user has opened.
func (l *Library) UseImages(images *Images) {
	l.ownImages = func(n *Network) (list []protocol.Data) {
		for _, opened := range slices.Backward(images.opened) {
			if learnedFrom(l.runBehind(n), opened.Data) {
				list = append(list, opened.Data)
			}
		}
		return append(list, images.Data())
	}
}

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
	if data.Classes == n.Info.Classes { // which is quick, for a view that asks at each render
		return data, true
	}
	_, err := data.Classes.Among(n.Info.Classes)
	return data, err == nil
}

// TestImages returns the images to score a network on: the wanted ones if they are [Library.Suited] to it, or else
// those that it learned from, or else the chosen ones. It returns false if none of these is open and suits it.
func (l *Library) TestImages(n *Network, wanted protocol.Data) (protocol.Data, bool) {
	if suited, ok := l.Suited(n, wanted); ok || l.ownImages == nil {
		return suited, ok
	}
	for _, data := range l.ownImages(n) {
		if suited, ok := l.Suited(n, data); ok {
			return suited, true
		}
	}
	return wanted, false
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
