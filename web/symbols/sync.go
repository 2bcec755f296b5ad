package symbols

import (
	"cmp"
	"maps"
	"slices"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
)

// As in package models, one task talks to the store: it writes what has changed here, and
// then reads what other tabs have written. What the store refuses stays marked, and is tried again.

// store is how far the browser's store is behind the set, and the set behind it.
type store struct {
	passes   tasks.Latest
	unsaved  map[string]bool // the keys of the records that have been added or removed
	stale    bool            // another tab may have written
	answered bool            // the first pass is over
	err      error           // the first failure of the last pass
	onRead   func()
}

// Connect fills the set from the browser's store, and keeps the two in step from then on.
// onRead is called, from a task, whenever the store has been read.
func (s *Set) Connect(onRead func()) {
	s.store = &store{unsaved: map[string]bool{}, onRead: onRead}
	s.loop.Go(func() {
		// Without this, other tabs' work still shows at each Recheck.
		_, _ = protocol.WatchSymbols.Call(s.hub, nil, protocol.StoreChanged.On(func(protocol.None) { s.Recheck() }))
	})
	s.Recheck()
}

// Recheck reads the store again, and retries whatever it has refused.
func (s *Set) Recheck() {
	if s.store != nil {
		s.store.stale = true
		s.save(nil)
	}
}

// Loading reports whether the store has yet to say what it has.
func (s *Set) Loading() bool { return s.store != nil && !s.store.answered }

// Saving reports whether a request to the store is on its way.
func (s *Set) Saving() bool { return s.store != nil && s.store.passes.Busy() }

// StoreError returns why the store is not in step, or nil. It lasts for as long as anything is unsaved.
func (s *Set) StoreError() error {
	if s.store == nil {
		return nil
	}
	return s.store.err
}

func (s *Set) save(changed []Record) {
	if s.store == nil {
		return
	}
	for _, r := range changed {
		s.store.unsaved[r.Key] = true
	}
	s.store.passes.Do(s.loop, func() {
		err := s.write()
		s.store.err = cmp.Or(err, s.read())
		s.store.answered = true
	})
}

func (s *Set) write() error {
	keys := s.store.unsaved
	if len(keys) == 0 {
		return nil
	}
	var changes protocol.SymbolChanges
	for key := range keys {
		if r, ok := s.records[key]; ok {
			changes.Put = append(changes.Put, r)
		} else {
			changes.Delete = append(changes.Delete, key)
		}
	}
	s.store.unsaved = map[string]bool{}
	_, err := protocol.StoreSymbols.Call(s.hub, changes)
	if err != nil {
		maps.Copy(s.store.unsaved, keys)
	}
	return err
}

// read takes the store's word for every record but those that have changed here since the last write.
func (s *Set) read() error {
	if !s.store.stale {
		return nil
	}
	s.store.stale = false
	stored, err := protocol.RecallSymbols.Call(s.hub, slices.Collect(maps.Keys(s.records)))
	if err != nil {
		s.store.stale = true
		return err
	}
	kept := maps.Clone(s.store.unsaved)
	for _, key := range stored.Keys {
		kept[key] = true
	}
	maps.DeleteFunc(s.records, func(key string, _ Record) bool { return !kept[key] })
	for _, r := range stored.Records {
		if !s.store.unsaved[r.Key] {
			s.records[r.Key] = r
		}
	}
	s.arrange()
	s.store.onRead()
	return nil
}
