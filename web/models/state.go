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
	Gone     []string // the keys of what has been deleted here, which the store may still have
	Owned    []string // the hub's files that are the library's to release
}

// State returns all that the library has, other than what the store can tell. It does not
// cover a write that is on its way, so wait until the library is not [Library.Saving].
func (l *Library) State() State {
	s := State{Networks: l.networks, Current: l.current.Key, Deleted: l.deleted, Owned: slices.Sorted(maps.Keys(l.files.owned))}
	if l.store == nil {
		return s
	}
	s.Gone = l.store.forgetting
	for _, d := range l.drawings {
		if l.store.newDrawings[d.Key] {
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
	for _, key := range s.Gone {
		l.forget(key)
	}
	l.drawings = slices.DeleteFunc(l.drawings, func(d protocol.Drawing) bool { return slices.Contains(s.Gone, d.Key) })
	l.Recheck()
}

// Retire ends the library's use of the store, for another program to take over.
func (l *Library) Retire() {
	if l.store != nil {
		l.store.connected = false
	}
}

// Opened returns the user's images that the hub has.
func (im *Images) Opened() []Opened { return im.opened }

// Restore takes over the images that an earlier program has opened.
func (im *Images) Restore(opened []Opened) {
	im.opened = opened
	im.choose(im.chosen)
}
