package models

import (
	"cmp"
	"maps"
	"slices"

	"github.com/inkling-nn/inkling/web/protocol"
)

// State is a library as it passes from one program to the next, while the hub stays.
type State struct {
	Networks []*Network
	Current  string
	Drawings []protocol.Drawing // that are not in the store
	Deleted  *Deletion
	Owned    []string // the hub's files that are the library's to release
}

// State returns all that the library has, other than what the store can tell.
func (l *Library) State() State {
	s := State{Networks: l.networks, Current: l.current.Key, Deleted: l.deleted, Owned: slices.Sorted(maps.Keys(l.files.owned))}
	for _, d := range l.drawings {
		if l.store != nil && l.store.newDrawings[d.Key] {
			s.Drawings = append(s.Drawings, d)
		}
	}
	return s
}

// Restore takes the place of an earlier program's library.
func (l *Library) Restore(s State) {
	l.networks, l.deleted = s.Networks, s.Deleted
	l.current = cmp.Or(l.Find(s.Current), l.networks[0])
	l.files.own(s.Owned...)
	for _, d := range s.Drawings {
		l.drawings = append(l.drawings, d)
		l.store.newDrawings[d.Key] = true
	}
	l.Recheck()
}

// Retire ends the library's use of the store, for another program to take over.
func (l *Library) Retire() { l.store = nil }
