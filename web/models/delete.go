package models

import (
	"slices"
	"sort"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
)

// A key that has been deleted is never used again, so no late news of it can bring it
// back. What is restored gets a new one.

// Deletion is the network or the drawing that was deleted last.
type Deletion struct {
	Network   *Network
	Drawing   *protocol.Drawing
	Elsewhere bool // another tab deleted it
}

// CanUndo reports whether this tab still has what was deleted.
func (d *Deletion) CanUndo() bool { return d.Drawing != nil || d.Network.Loaded() }

// Deleted returns the last deletion, or nil if there is none or it has been dismissed.
func (l *Library) Deleted() *Deletion { return l.deleted }

// CanDelete reports whether a network is the user's, and at rest.
func (l *Library) CanDelete(n *Network) bool { return l.Has(n) && !n.Shipped && !n.Busy() }

// Delete deletes a network. It loads it first, so that this can be undone.
func (l *Library) Delete(n *Network) {
	l.loop.Go(func() {
		_, _ = l.Load(n) // one that is damaged can be deleted too
		if l.CanDelete(n) {
			l.deleted = &Deletion{Network: n}
			l.Discard(n)
		}
	})
}

// Discard deletes a network that is not worth an Undo.
func (l *Library) Discard(n *Network) {
	l.remove(n)
	l.changed()
}

// DeleteDrawing deletes a drawing. The networks that have learned from it stay as they are.
func (l *Library) DeleteDrawing(d protocol.Drawing) {
	l.deleted = &Deletion{Drawing: &d}
	l.removeDrawing(d.Key)
	l.changed()
}

// UndoDelete brings back what was deleted last.
func (l *Library) UndoDelete() {
	d := l.deleted
	if d == nil || !d.CanUndo() {
		return
	}
	if n := d.Network; n != nil {
		l.networks, l.current = append(l.networks, n), n
		l.rekey(n)
		l.sortByAge()
	} else {
		l.addDrawing(*d.Drawing)
	}
	l.DismissDeletion()
}

// DismissDeletion makes the last deletion final.
func (l *Library) DismissDeletion() {
	l.deleted = nil
	l.changed()
}

// vanish takes away a network that another tab has deleted, and says so if it was in use here.
func (l *Library) vanish(n *Network) {
	if l.Has(n) && (l.current == n || n.Loaded() || n.Unsaved.Name) {
		l.deleted = &Deletion{Network: n, Elsewhere: true}
	}
	if l.store != nil {
		l.store.gone[n.Key] = true // so there is nothing for this tab to delete
	}
	l.remove(n)
}

func (l *Library) remove(n *Network) {
	l.networks = slices.DeleteFunc(slices.Clone(l.networks), func(listed *Network) bool { return listed == n })
	if l.current == n {
		l.current = l.networks[0]
	}
	l.forget(n.Key)
}

// rekey makes a loaded network one that the store has never had.
func (l *Library) rekey(n *Network) {
	old := n.Key
	n.Key, n.Revision, n.Elsewhere, n.Unsaved = tasks.NewName(), 0, false, Changes{Weights: true}
	n.Name = l.freeName(n)
	for _, taught := range l.networks {
		if len(taught.Undo) > 0 && taught.Undo[0].Parent == old {
			taught.Undo[0].Parent = n.Key
		}
	}
}

func (l *Library) sortByAge() {
	l.networks, l.drawings = slices.Clone(l.networks), slices.Clone(l.drawings)
	sort.SliceStable(l.networks, func(i, j int) bool { return l.networks[i].Created < l.networks[j].Created })
	sort.SliceStable(l.drawings, func(i, j int) bool { return l.drawings[i].Created < l.drawings[j].Created })
}
