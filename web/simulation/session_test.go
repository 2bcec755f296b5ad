package simulation

import (
	"slices"

	"github.com/inkling-nn/inkling/web/protocol"
)

// dropView does what a figure's session does between two views. The next view is given the files that
// the state owns, and those of each leg's log and reply. All others are released.
func (h *hub) dropView(owned []string) {
	given := slices.Clone(owned)
	for _, r := range h.requests {
		if r.dropped = r.op != string(protocol.Train); !r.dropped {
			r.rewind()
			given = append(given, r.files()...)
		}
	}
	h.requests = slices.DeleteFunc(h.requests, func(r *request) bool { return r.dropped })
	times := map[string]int{}
	for _, id := range given {
		times[id]++
	}
	for id, f := range h.files {
		if times[id] > 0 {
			f.again = times[id] - 1
			h.files[id] = f
		} else if !f.cached {
			delete(h.files, id)
		}
	}
}

// rewind has a leg tell every epoch again, and the latest of each other event.
func (r *request) rewind() {
	var log []event
	for _, e := range r.events {
		log = slices.DeleteFunc(log, func(old event) bool { return old.name == e.name && e.name != "epoch" })
		log = append(log, e)
	}
	r.events, r.heard = log, 0
}

// files returns those that a figure's leg gives, so far. It takes no checkpoints.
func (r *request) files() (ids []string) {
	for _, e := range r.events {
		if e.name == string(protocol.Snapshotted) {
			ids = append(ids, decode[protocol.ModelInfo](e.json).ID)
		}
	}
	if r.replied && r.err == nil {
		ids = append(ids, decode[protocol.Trained](r.reply).Model.ID)
	}
	return ids
}
