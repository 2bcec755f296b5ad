package models

import (
	"maps"
	"slices"

	"github.com/inkling-nn/inkling/web/protocol"
)

// files are those in the hub that the library has to release once nothing refers to them.
// Others, such as a run's snapshots or a model that figures share, are not its to release.
type files struct {
	owned map[string]bool
	holds map[string]int
}

func newFiles() files { return files{map[string]bool{}, map[string]int{}} }

func (f files) own(ids ...string) {
	for _, id := range ids {
		if id != "" {
			f.owned[id] = true
		}
	}
}

// Hold keeps some of the hub's files from being released until done is called.
func (l *Library) Hold(ids ...string) (done func()) {
	for _, id := range ids {
		l.files.holds[id]++
	}
	return func() {
		for _, id := range ids {
			if l.files.holds[id]--; l.files.holds[id] == 0 {
				delete(l.files.holds, id)
			}
		}
		l.collect()
	}
}

// Adopt is Hold for a model that the caller has made, which is then released.
func (l *Library) Adopt(id string) (done func()) {
	l.files.own(id)
	return l.Hold(id)
}

// collect releases the files that nothing refers to, and forgets their scores.
func (l *Library) collect() {
	used := map[string]bool{}
	for id := range l.files.holds {
		used[id] = true
	}
	networks := slices.Clip(l.networks)
	if l.deleted != nil && l.deleted.Network != nil {
		networks = append(networks, l.deleted.Network)
	}
	for _, n := range networks {
		used[n.Info.ID], used[n.Kept.Model.ID], used[n.Kept.Memory] = true, true, true
		for _, undo := range n.Undo {
			used[undo.Before.ID] = true
		}
	}
	l.scores.prune(used)
	for _, id := range slices.Sorted(maps.Keys(l.files.owned)) {
		if !used[id] {
			delete(l.files.owned, id)
			l.stopScoring(id)
			l.loop.Go(func() { _, _ = protocol.Release.Call(l.hub, protocol.ModelArgs{Model: id}) }) // it fails only if the hub has gone
		}
	}
}
