package models

import (
	"slices"

	"github.com/inkling-nn/inkling/web/protocol"
)

// merge takes in what the store has. Changes that this tab has yet to write stay as they are.
func (l *Library) merge(contents protocol.Contents) {
	stored := map[string]bool{}
	for _, record := range contents.Networks {
		if stored[record.Key] = true; l.store.gone[record.Key] {
			continue
		}
		n := l.Find(record.Key)
		if n == nil {
			n = &Network{Record: complete(record)}
			l.networks = append(l.networks, n)
		}
		n.merge(record)
		n.Elsewhere = slices.Contains(contents.Claimed, n.Key)
	}
	for _, n := range l.networks {
		if n.Revision > 0 && !stored[n.Key] && !n.ahead() {
			l.vanish(n)
		}
	}
	l.mergeDrawings(contents.Drawings)
	l.sortByAge()
}

// ahead reports whether the network has weights that the store has not, or is getting some.
func (n *Network) ahead() bool { return n.Training || n.Unsaved.Weights }

func (n *Network) merge(record protocol.Record) {
	if !n.Unsaved.Name {
		n.Name = record.Name
	}
	if !n.Unsaved.Charted {
		n.Charted = record.Charted
	}
	switch {
	case n.ahead():
	case record.Revision > n.Revision:
		n.advance(record)
	case record.Revision == n.Revision && !n.Unsaved.Results:
		record = complete(record)
		n.Run, n.Accuracy = record.Run, record.Accuracy
	}
}

func (l *Library) mergeDrawings(stored []protocol.Drawing) {
	s := l.store
	unsaved := slices.DeleteFunc(slices.Clone(l.drawings), func(d protocol.Drawing) bool { return !s.newDrawings[d.Key] })
	stored = slices.DeleteFunc(stored, func(d protocol.Drawing) bool { return s.gone[d.Key] || s.newDrawings[d.Key] })
	l.drawings = append(stored, unsaved...)
}
