package models

import (
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/protocol"
)

// Load returns the hub's id for a network's weights, which it fetches if need be. The id
// is empty, with no error, for a network that has no weights yet. It blocks.
func (l *Library) Load(n *Network) (id string, err error) {
	for err == nil && !n.Loaded() && n.HasWeights() {
		if n.Revision > 0 {
			err = l.loadStored(n)
		} else {
			err = l.download(n)
		}
		l.changed()
	}
	return n.Info.ID, err
}

func (l *Library) download(n *Network) error {
	info, err := protocol.Load.Call(l.hub, protocol.LoadArgs{Source: n.Address})
	if err == nil && !n.Loaded() {
		n.take(Weights{Model: info})
	}
	return err
}

// loadStored leaves a network unloaded if the store has moved on while its reply was on the way.
func (l *Library) loadStored(n *Network) error {
	opened, err := protocol.OpenStored.Call(l.hub, n.Key)
	if err != nil {
		return err
	}
	if opened == nil && n.Loaded() { // by another request, so it may since have been restored under a new key
		return nil
	}
	if opened == nil {
		l.vanish(n)
		return fault.New("network-deleted", "that network has been deleted")
	}
	l.files.own(opened.Model.ID, opened.Memory)
	if n.Loaded() || opened.Record.Revision < n.Revision {
		return nil
	}
	if opened.Record.Revision > n.Revision {
		n.advance(opened.Record)
	}
	n.Unsaved.Results = n.Unsaved.Results || n.Digest == "" // release 0.1.0 stored none
	n.take(Weights{opened.Model, opened.Memory})
	return nil
}

// take notes where the hub has the weights that the record describes.
func (n *Network) take(w Weights) {
	n.Info, n.Kept, n.Layers, n.Digest = w.Model, w, w.Model.Layers, w.Model.Digest
}

// advance makes a network a later revision that another tab has written, and unloads it.
func (n *Network) advance(record protocol.Record) {
	record.Name, record.Charted = n.Name, n.Charted
	record.OwnImages = record.OwnImages || n.OwnImages // release 0.1.0 drops it
	n.Record, n.Info, n.Kept, n.Undo, n.Unsaved.Results = complete(record), protocol.ModelInfo{}, Weights{}, nil, false
}

// complete fills in what release 0.1.0 left out of a record, as far as the rest of it tells.
func complete(record protocol.Record) protocol.Record {
	if run := record.Run; run != nil {
		record.OwnImages = record.OwnImages || run.Data != ""
		if record.Accuracy == nil && run.Data == "" {
			record.Accuracy = run.Accuracy
		}
	}
	return record
}
