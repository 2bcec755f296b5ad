package models

import (
	"maps"
	"slices"

	"github.com/inkling-nn/inkling/web/protocol"
)

// files are those in the hub that the library has to release once nothing refers to them.
// Others, such as a model that was downloaded, are not its to release.
type files struct {
	// owned counts how often each file has been given to the library, which releases it as often.
	// A figure can be given a file again while its release of that file is on the way.
	owned map[string]int
	holds map[string]int
}

func newFiles() files { return files{map[string]int{}, map[string]int{}} }

func (f files) own(ids ...string) {
	for _, id := range ids {
		if id != "" {
			f.owned[id]++
		}
	}
}

// Hold keeps some of the hub's files from being released until done is called.
// Whoever makes a request that names a file holds it until the reply.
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

// Adopt is Hold for files that the caller has been given, which are then the library's to release.
func (l *Library) Adopt(ids ...string) (done func()) {
	l.files.own(ids...)
	return l.Hold(ids...)
}

// used returns the ids of the files that are held, or that a network refers to.
func (l *Library) used() map[string]bool {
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
	return used
}

// collect releases the files that nothing refers to. One that is being scored goes when that has ended.
func (l *Library) collect() {
	used := l.used()
	l.pruneScores(used)
	for _, id := range slices.Sorted(maps.Keys(l.files.owned)) {
		if used[id] || l.scores.reads(id) {
			continue
		}
		for range l.files.owned[id] {
			l.loop.Go(func() { _, _ = protocol.Release.Call(l.hub, protocol.ModelArgs{Model: id}) }) // it fails only if the hub has gone
		}
		delete(l.files.owned, id)
	}
}
