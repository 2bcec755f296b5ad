package simulation

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/protocol"
)

// store is the browser's store, which all tabs share.
type store struct {
	networks []*stored
	drawings []protocol.Drawing
	chosen   string

	full    bool   // it takes nothing
	tooWide string // it does not take weights that have these layers
}

// stored is a record, and the digests of its files.
type stored struct {
	protocol.Record
	weights, memory string
}

var errFull = fault.New("storage-full", "the browser's storage is full")

func (s *store) find(key string) *stored {
	if i := slices.IndexFunc(s.networks, func(n *stored) bool { return n.Key == key }); i >= 0 {
		return s.networks[i]
	}
	return nil
}

func (s *store) hasDrawing(key string) bool {
	return slices.ContainsFunc(s.drawings, func(d protocol.Drawing) bool { return d.Key == key })
}

func (h *hub) handleStore() {
	handle(h, protocol.Recall, h.recall)
	handle(h, protocol.WatchStore, h.watchStore)
	handle(h, protocol.OpenStored, h.openStored)
	handle(h, protocol.StoreNetwork, h.storeNetwork)
	handle(h, protocol.AmendNetwork, h.amendNetwork)
	handle(h, protocol.StoreDrawing, h.storeDrawing)
	handle(h, protocol.Forget, h.forget)
	handle(h, protocol.Claim, h.claim)
	handle(h, protocol.Choose, func(key string, _ *request) (protocol.None, error) {
		h.browser.store.chosen = key
		return nil, nil
	})
}

func (h *hub) tellOthers() {
	for _, t := range h.browser.tabs {
		t.hub.stale = t.hub.stale || t.hub != h
	}
}

func (h *hub) watchStore(_ protocol.None, r *request) (protocol.None, error) {
	for {
		h.await(func() bool { return h.stale && slices.Contains(h.requests, r) })
		h.stale = false
		emit(r, protocol.StoreChanged, nil)
	}
}

func (h *hub) recall(protocol.None, *request) (protocol.Contents, error) {
	s := &h.browser.store
	contents := protocol.Contents{Drawings: s.drawings, Chosen: s.chosen}
	for _, n := range s.networks {
		contents.Networks = append(contents.Networks, n.Record)
	}
	slices.SortStableFunc(contents.Networks, func(a, b protocol.Record) int { return cmp.Compare(a.Created, b.Created) })
	for _, t := range h.browser.tabs {
		if t.hub != h {
			contents.Claimed = append(contents.Claimed, t.hub.claims...)
		}
	}
	return contents, nil
}

func (h *hub) openStored(key string, _ *request) (*protocol.Opened, error) {
	n := h.browser.store.find(key)
	if n == nil {
		return nil, nil
	}
	opened := &protocol.Opened{Record: n.Record, Model: h.keepModel(n.weights)}
	if n.memory != "" {
		opened.Memory = h.keep(file{digest: n.memory})
	}
	return opened, nil
}

func (h *hub) storeNetwork(args protocol.StoreArgs, r *request) (int, error) {
	s := &h.browser.store
	next := stored{args.Record, h.open(args.Model, r), h.open(args.Memory, r)}
	old := s.find(next.Key)
	if cmp.Or(old, &stored{}).Revision != next.Revision {
		return 0, nil
	}
	if s.full || s.tooWide == next.Layers {
		return 0, errFull
	}
	h.browser.checkWrite(old, next)
	if next.Revision++; old == nil {
		s.networks = append(s.networks, &next)
	} else {
		next.Name, next.Charted = old.Name, old.Charted
		*old = next
	}
	h.tellOthers()
	return next.Revision, nil
}

func (h *hub) amendNetwork(a protocol.Amendment, _ *request) (protocol.None, error) {
	n := h.browser.store.find(a.Key)
	if n == nil {
		return nil, nil
	}
	if h.browser.store.full {
		return nil, errFull
	}
	n.Name, n.Charted = *cmp.Or(a.Name, &n.Name), *cmp.Or(a.Charted, &n.Charted)
	if a.Revision == n.Revision {
		n.Run, n.Accuracy, n.Digest = cmp.Or(a.Run, n.Run), cmp.Or(a.Accuracy, n.Accuracy), cmp.Or(a.Digest, n.Digest)
	}
	h.tellOthers()
	return nil, nil
}

func (h *hub) storeDrawing(d protocol.Drawing, _ *request) (protocol.None, error) {
	s := &h.browser.store
	if s.full {
		return nil, errFull
	}
	if !s.hasDrawing(d.Key) {
		s.drawings = append(s.drawings, d)
	}
	h.tellOthers()
	return nil, nil
}

func (h *hub) forget(key string, _ *request) (protocol.None, error) {
	s := &h.browser.store
	h.browser.checkForget(key)
	s.networks = slices.DeleteFunc(s.networks, func(n *stored) bool { return n.Key == key })
	s.drawings = slices.DeleteFunc(s.drawings, func(d protocol.Drawing) bool { return d.Key == key })
	h.tellOthers()
	return nil, nil
}

func (h *hub) claim(keys []string, _ *request) (protocol.None, error) {
	if slices.ContainsFunc(h.claims, func(key string) bool { return !slices.Contains(keys, key) }) {
		h.tellOthers()
	}
	h.claims = keys
	return nil, nil
}
