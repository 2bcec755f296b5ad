package models

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
)

// One task brings the store and the library into step, a request at a time: it writes
// what has changed here, and then reads what other tabs have written. So a reply from the
// store is never older than a write of this tab's. A change that the store refuses stays
// marked, and is tried again.

// store is how far the browser's store is behind the library, and the library behind it.
type store struct {
	passes tasks.Latest
	err    error // the first failure of the last pass

	connected   bool            // passes may begin: the first reading has been merged, and the library has not retired
	stale       bool            // another tab may have written
	mayHaveRoom bool            // for weights that it has refused
	gone        map[string]bool // the keys of all that this tab knows to be deleted
	forgetting  []string        // those of them that the store may still have
	newDrawings map[string]bool
	chosen      string   // as the store last heard
	claimed     []string // likewise
}

// Connect fills the library from the browser's store, and keeps the two in step from then on.
// It blocks until the store has answered, or failed.
func (l *Library) Connect() {
	l.store = &store{gone: map[string]bool{}, newDrawings: map[string]bool{}}
	l.loop.Go(func() {
		// Without this, other tabs' work still shows at each Recheck.
		_, _ = protocol.WatchStore.Call(l.hub, nil, protocol.StoreChanged.On(func(protocol.None) { l.Recheck() }))
	})
	contents, err := protocol.Recall.Call(l.hub, nil)
	if err != nil {
		l.store.stale, l.store.err = true, err
	} else {
		l.merge(contents)
		l.current = cmp.Or(l.Find(contents.Chosen), l.current)
	}
	l.store.chosen, l.store.connected = l.current.Key, true
	l.changed()
}

// Recheck reads the store again, and retries whatever it has refused.
func (l *Library) Recheck() {
	if l.store != nil {
		l.store.stale, l.store.mayHaveRoom = true, true
	}
	l.changed()
}

// Keeps reports whether the library has a store.
func (l *Library) Keeps() bool { return l.store != nil }

// Saving reports whether a request to the store is on its way.
func (l *Library) Saving() bool { return l.store != nil && l.store.passes.Busy() }

// StoreError returns why the store is not in step, or nil. It lasts for as long as anything is unsaved.
func (l *Library) StoreError() error {
	if l.store == nil {
		return nil
	}
	return l.store.err
}

func (l *Library) forget(key string) {
	if s := l.store; s != nil && !s.gone[key] {
		s.gone[key], s.forgetting = true, append(s.forgetting, key)
		delete(s.newDrawings, key)
	}
}

func (l *Library) sync() {
	if l.store != nil && l.store.connected {
		l.store.passes.Do(l.loop, l.pass)
	}
}

func (l *Library) pass() {
	l.noteChoice()
	l.claim(l.store.claimed)
	err := l.writeDeletions() // first, since they make room
	err = cmp.Or(err, l.writeDrawings())
	err = cmp.Or(err, l.writeNetworks())
	l.claim(nil)
	l.store.err = cmp.Or(err, l.read())
}

func (l *Library) noteChoice() {
	if s := l.store; s.chosen != l.current.Key {
		s.chosen = l.current.Key
		_, _ = protocol.Choose.Call(l.hub, s.chosen) // nothing is lost with it
	}
}

// claim claims the networks that are in training, or whose last weights are about to be
// written, and keeps the claims on some others.
func (l *Library) claim(others []string) {
	var keys []string
	for _, n := range l.networks {
		ending := n.Unsaved.Weights && !n.refused && slices.Contains(l.store.claimed, n.Key)
		if n.Training || ending || slices.Contains(others, n.Key) {
			keys = append(keys, n.Key)
		}
	}
	if !slices.Equal(keys, l.store.claimed) {
		l.store.claimed = keys
		_, _ = protocol.Claim.Call(l.hub, keys) // without claims, revisions still keep tabs from overwriting each other
	}
}

func (l *Library) writeDeletions() error {
	for s := l.store; len(s.forgetting) > 0; s.forgetting = s.forgetting[1:] {
		if _, err := protocol.Forget.Call(l.hub, s.forgetting[0]); err != nil {
			return err
		}
		s.mayHaveRoom = true
	}
	return nil
}

// writeNetworks leaves weights that the store has refused until last, and until there may be room
// for them. Even a write that fails takes time, and can take room for a while.
func (l *Library) writeNetworks() (err error) {
	retry := l.store.mayHaveRoom
	l.store.mayHaveRoom = false
	var refused []*Network
	for _, n := range l.networks {
		if n.Unsaved.Weights && n.refusal.weights == n.Kept.Model.ID {
			refused = append(refused, n)
		} else {
			err = cmp.Or(err, l.writeNetwork(n, true))
		}
	}
	for _, n := range refused {
		err = cmp.Or(err, l.writeNetwork(n, retry))
	}
	return err
}

// refusal is the store's failure to take some weights.
type refusal struct {
	weights string // their id
	err     error
}

func (l *Library) writeNetwork(n *Network, withWeights bool) (err error) {
	if n.Unsaved.Weights && l.Has(n) {
		if withWeights {
			l.writeWeights(n)
		}
		err = n.refusal.err
	}
	if amended := n.Unsaved.Name || n.Unsaved.Charted || n.Unsaved.Results; amended && n.Revision > 0 && l.Has(n) {
		err = cmp.Or(err, l.amend(n))
	}
	n.refused = err != nil
	return err
}

func (l *Library) writeWeights(n *Network) {
	args := protocol.StoreArgs{Record: n.Record, Model: n.Kept.Model.ID, Memory: n.Kept.Memory}
	defer l.Hold(args.Model, args.Memory)()
	n.Unsaved.Weights, n.Unsaved.Results = false, false
	revision, err := protocol.StoreNetwork.Call(l.hub, args)
	switch n.refusal = (refusal{}); {
	case n.Key != args.Record.Key: // it has been deleted and restored meanwhile
	case err != nil:
		n.Unsaved.Weights, n.refusal = true, refusal{args.Model, err}
	case revision > 0:
		n.Revision = revision
	case l.Has(n): // another tab has changed or deleted the record, so this work becomes a network of its own
		l.rekey(n)
		l.Recheck()
	}
}

func (l *Library) amend(n *Network) error {
	changes, amendment := n.Unsaved, protocol.Amendment{Key: n.Key, Revision: n.Revision}
	if changes.Name {
		amendment.Name = new(n.Name)
	}
	if changes.Charted {
		amendment.Charted = new(n.Charted)
	}
	if changes.Results && !changes.Weights { // with new weights, they are not those of this revision
		amendment.Run, amendment.Accuracy, amendment.Digest = n.Run, n.Accuracy, n.Digest
	}
	n.Unsaved = Changes{Weights: changes.Weights}
	_, err := protocol.AmendNetwork.Call(l.hub, amendment)
	if err != nil {
		u := &n.Unsaved
		u.Name, u.Charted, u.Results = u.Name || changes.Name, u.Charted || changes.Charted, u.Results || changes.Results
	}
	return err
}

func (l *Library) writeDrawings() error {
	for _, d := range l.drawings {
		if l.store.newDrawings[d.Key] {
			if _, err := protocol.StoreDrawing.Call(l.hub, d); err != nil {
				return err
			}
			delete(l.store.newDrawings, d.Key)
		}
	}
	return nil
}

func (l *Library) read() error {
	if !l.store.stale {
		return nil
	}
	l.store.stale = false
	contents, err := protocol.Recall.Call(l.hub, nil)
	if err != nil {
		l.store.stale = true
		return err
	}
	l.merge(contents)
	l.changed()
	return nil
}
