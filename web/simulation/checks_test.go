package simulation

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
)

// ledger is what the user has asked for, in any tab. It knows a network by the time at
// which it was made, since its key may change.
type ledger struct {
	deleted   map[int64]bool  // networks that the user has deleted, or whose only lesson was undone
	revisited map[int64]bool  // networks that the user has restored or gone on with, perhaps unaware of a deletion
	givenUp   map[string]bool // the digests of weights that the user has undone or replaced
	erased    map[string]bool // the keys of drawings that the user has deleted or undone
	namedIn   map[string]*tab // where each name was typed

	forgotten map[string]bool  // the keys that the store has been told to forget
	buried    map[int64]string // the digests that it had for those networks
}

func newLedger() ledger {
	return ledger{
		map[int64]bool{}, map[int64]bool{}, map[string]bool{}, map[string]bool{}, map[string]*tab{},
		map[string]bool{}, map[int64]string{},
	}
}

// seen is what a tab has shown so far.
type seen struct {
	networks int
	digests  map[*models.Network]string
	keys     map[string]bool            // of networks and drawings: whether they are still listed
	deleted  map[string]bool            // the keys of the networks that it has shown as deleted
	names    map[*models.Network]string // as the user last typed them here
	images   string                     // the digest of those that the user last opened, until the settings describe a run
	rate     string                     // likewise, until the user turns to a run or an address
}

func newSeen() seen {
	return seen{
		digests: map[*models.Network]string{}, names: map[*models.Network]string{},
		keys: map[string]bool{}, deleted: map[string]bool{},
	}
}

// turn forgets the settings, since the user has turned to a run or an address.
func (s *seen) turn() { s.rate, s.images = "", "" }

// handOver goes on with the networks of another program's library.
func (s *seen) handOver(library *models.Library) {
	s.turn()
	for _, facts := range []map[*models.Network]string{s.digests, s.names} {
		for n, fact := range maps.Clone(facts) {
			delete(facts, n)
			facts[cmp.Or(library.Find(n.Key), n)] = fact
		}
	}
}

// mayReplace reports whether nothing is lost if some weights take the place of others.
func (b *browser) mayReplace(old, next string) bool {
	return old == "" || next == "" || b.descends(next, old) || b.ledger.givenUp[old]
}

func (b *browser) checkWrite(old *stored, next stored) {
	l := b.ledger
	switch {
	case next.Digest != next.weights:
		b.failf("%q is stored with the record of other weights", next.Name)
	case old != nil && !b.mayReplace(old.weights, next.weights):
		b.failf("the weights of %q are overwritten by some that do not descend from them", old.Name)
	case l.forgotten[next.Key], old == nil && l.buried[next.Created] == next.weights && !l.revisited[next.Created]:
		b.failf("%q was deleted, and has returned to the store", next.Name)
	}
}

func (b *browser) checkForget(key string) {
	b.ledger.forgotten[key] = true
	if n := b.store.find(key); n != nil {
		if b.ledger.buried[n.Created] = n.weights; !b.ledger.deleted[n.Created] {
			b.failf("%q is deleted from the store, which nobody asked for", n.Name)
		}
	}
	if b.store.hasDrawing(key) && !b.ledger.erased[key] {
		b.failf("a drawing is deleted from the store, which nobody asked for")
	}
}

// check is what must hold at every render.
func (t *tab) check() {
	if !t.library.Has(t.library.Current()) {
		t.browser.failf("the current network of tab %d is not listed", t.number)
	}
	t.checkFiles()
	t.checkNothingIsLost()
	t.checkNothingReturns()
	t.checkTypingStays()
	t.checkSweep()
	if t.library.Keeps() && !t.library.Saving() {
		t.checkWarnings()
	}
}

// needed returns the ids of the files that the tab may yet use.
func (t *tab) needed() (ids []string) {
	networks := slices.Clip(t.library.All())
	if d := t.library.Deleted(); d != nil && d.Network != nil {
		networks = append(networks, d.Network)
	}
	for _, n := range networks {
		ids = append(ids, n.Info.ID, n.Kept.Model.ID, n.Kept.Memory)
		for _, undo := range n.Undo {
			ids = append(ids, undo.Before.ID)
		}
	}
	return ids
}

func (t *tab) checkFiles() {
	for _, id := range t.needed() {
		if _, held := t.hub.files[id]; !held && id != "" {
			t.browser.failf("tab %d needs %s, which has been released", t.number, id)
		}
	}
}

func (t *tab) checkNothingIsLost() {
	b := t.browser
	for n, digest := range t.seen.digests {
		switch {
		case !t.library.Has(n):
			if delete(t.seen.digests, n); !b.ledger.deleted[n.Created] && t.library.Keeps() {
				b.failf("%q has gone from tab %d, which nobody asked for", n.Name, t.number)
			}
		case !b.mayReplace(digest, n.Digest):
			b.failf("%q has lost its weights in tab %d to some that do not descend from them", n.Name, t.number)
		}
	}
	for _, n := range t.library.All() {
		if n.Digest != "" {
			t.seen.digests[n] = n.Digest
		}
		if n.Kept.Model.ID != "" && n.Kept.Model.Digest != n.Digest {
			b.failf("%q has the record of other weights in tab %d", n.Name, t.number)
		}
	}
}

func (t *tab) checkNothingReturns() {
	if d := t.library.Deleted(); d != nil && d.Network != nil {
		t.seen.deleted[d.Network.Key] = true
	}
	var keys []string
	for _, n := range t.library.All() {
		keys = append(keys, n.Key)
	}
	for _, d := range t.library.Drawings() {
		keys = append(keys, d.Key)
	}
	for key, listed := range t.seen.keys {
		unread := t.library.StoreError() != nil && t.browser.store.hasDrawing(key) // by a program that has just started
		if slices.Contains(keys, key) == listed || listed && unread {
			continue
		}
		// A key may come back after this tab's work has become a network of its own, under another.
		if !listed && (t.browser.store.find(key) == nil || t.seen.deleted[key]) {
			t.browser.failf("something that was deleted has returned to tab %d", t.number)
		}
		if listed && strings.HasPrefix(key, "drawing-") && !t.browser.ledger.erased[key] {
			t.browser.failf("a drawing has gone from tab %d, which nobody asked for", t.number)
		}
		t.seen.keys[key] = false
	}
	for _, key := range keys {
		t.seen.keys[key] = true
	}
}

func (t *tab) checkTypingStays() {
	for n, typed := range t.seen.names {
		name, _, _ := strings.Cut(n.Name, " (")
		if where := t.browser.ledger.namedIn[name]; name != typed && (where == nil || where == t) {
			t.browser.failf("%q has gone back to the name %q in tab %d", typed, n.Name, t.number)
		}
	}
	if chosen := t.images.Chosen().Digest; t.seen.images != "" && !t.images.Busy {
		if t.board.Settings.Describing || t.images.Err != nil {
			t.seen.images = ""
		} else if chosen != t.seen.images {
			t.browser.failf("the images %q have been replaced by %q in tab %d", t.seen.images, chosen, t.number)
		}
	}
	if rate := t.board.Settings.Form["rate"]; t.seen.rate != "" && rate != t.seen.rate {
		t.browser.failf("the rate %q has been replaced by %q in tab %d", t.seen.rate, rate, t.number)
	}
}

// checkWarnings checks that a tab that has stopped saving warns of just what a reload would lose.
func (t *tab) checkWarnings() {
	b, warned := t.browser, t.library.StoreError() != nil
	for _, n := range t.library.All() {
		if n.Shipped || n.Kept.Model.ID == "" || b.ledger.forgotten[n.Key] {
			continue
		}
		s := b.store.find(n.Key)
		saved := s != nil && (s.Revision > n.Revision && b.mayReplace(n.Digest, s.weights) || s.weights == n.Digest)
		switch {
		case !saved && !n.AtRisk():
			b.failf("%q is not saved, and tab %d does not mark it", n.Name, t.number)
		case n.AtRisk() && !warned:
			b.failf("%q is at risk, and tab %d gives no warning", n.Name, t.number)
		}
	}
	for _, d := range t.library.Drawings() {
		if !b.store.hasDrawing(d.Key) && !b.ledger.forgotten[d.Key] && !warned {
			b.failf("a drawing is not saved, and tab %d gives no warning", t.number)
		}
	}
}

// checkSettled is what must hold once there is room, and nothing is left to happen.
func (t *tab) checkSettled() {
	b, saved := t.browser, 0
	if err := t.library.StoreError(); err != nil {
		b.failf("tab %d still warns that %v", t.number, err)
	}
	for _, n := range t.library.All() {
		if n.Busy() || n.AtRisk() {
			b.failf("%q is still busy or at risk in tab %d", n.Name, t.number)
		}
		if n.Shipped || !n.HasWeights() {
			continue
		}
		saved++
		if s := b.store.find(n.Key); s == nil || !bytes.Equal(facts(s.Record), facts(n.Record)) {
			b.failf("tab %d has\n%s\nand the store has\n%s", t.number, facts(n.Record), encode(s))
		}
		if r := t.board.RunOf(n); r != nil && r.Phase() != runs.Failed && !bytes.Equal(encode(r.Record()), encode(n.Run)) {
			b.failf("the board of tab %d shows another run than %q has had", t.number, n.Name)
		}
	}
	if drawings := len(t.library.Drawings()); saved != len(b.store.networks) || drawings != len(b.store.drawings) {
		b.failf("tab %d has %d networks and %d drawings, and the store has %d and %d",
			t.number, saved, drawings, len(b.store.networks), len(b.store.drawings))
	}
	t.checkLeaks()
}

// checkLeaks checks that a tab in which nothing is left to happen has only the files that it needs.
func (t *tab) checkLeaks() {
	needed := t.needed()
	for id, f := range t.hub.files {
		if !f.cached && !slices.Contains(needed, id) {
			t.browser.failf("tab %d has leaked %s", t.number, id)
		}
	}
}

// facts returns a record without the accuracy, which a tab may work out for itself.
func facts(record protocol.Record) []byte {
	record.Accuracy = nil
	return encode(record)
}
