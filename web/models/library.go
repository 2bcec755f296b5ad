// Package models is the user's networks, drawings and images: which there are, which
// is chosen, and what is saved of them. It knows nothing of the browser, which it
// reaches only through a [protocol.Caller].
//
// A method changes what the page shows at once, and the store catches up (sync.go).
// Methods that say that they block must be called from a task.
package models

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/words"
	"github.com/inkling-nn/inkling/weights"
)

// Library is the networks and drawings of one tab, or of one figure.
type Library struct {
	hub  protocol.Caller
	loop tasks.Loop

	networks []*Network // the shipped ones, and then the user's, oldest first
	current  *Network
	drawings []protocol.Drawing
	deleted  *Deletion
	teaching bool

	listeners []func()
	told      choice // what the listeners last heard

	store  *store // nil in a figure, which keeps nothing
	files  files
	scores scores

	// ownImages lists the user's images that might suit a network. It is nil where only MNIST is to be had.
	ownImages func(*Network) []protocol.Data
}

type choice struct {
	network *Network
	weights string
}

// New returns a library of the shipped networks, which keeps nothing until [Library.Connect] is called.
func New(hub protocol.Caller, loop tasks.Loop) *Library {
	l := &Library{hub: hub, loop: loop, files: newFiles()}
	for _, key := range weights.Names {
		record := protocol.Record{Key: key, Name: string(shippedName(key)), Address: key}
		l.networks = append(l.networks, &Network{Record: record, Shipped: true})
	}
	l.current = l.networks[0]
	l.told.network = l.current
	return l
}

// All returns every network, with or without weights.
func (l *Library) All() []*Network { return l.networks }

// Networks returns those that can be chosen.
func (l *Library) Networks() []*Network {
	return slices.DeleteFunc(slices.Clone(l.networks), func(n *Network) bool { return !n.HasWeights() && !n.Linked })
}

// Find returns the network that has a key, or nil.
func (l *Library) Find(key string) *Network {
	return l.first(func(n *Network) bool { return n.Key == key })
}

// Resolve returns a network that has the weights that a source names, or nil.
func (l *Library) Resolve(source protocol.Source) *Network {
	return l.first(func(n *Network) bool {
		if source.Address != "" {
			return n.Address == source.Address
		}
		return source.Digest != "" && n.Digest == source.Digest && !n.Busy()
	})
}

func (l *Library) first(wanted func(*Network) bool) *Network {
	if i := slices.IndexFunc(l.networks, wanted); i >= 0 {
		return l.networks[i]
	}
	return nil
}

// Has reports whether a network is still in the library.
func (l *Library) Has(n *Network) bool { return slices.Contains(l.networks, n) }

// Current returns the network that reads the pad. There always is one.
func (l *Library) Current() *Network { return l.current }

// Choose makes a network the current one, unless it has been deleted.
func (l *Library) Choose(n *Network) {
	if l.Has(n) {
		l.current = n
		l.changed()
	}
}

// OnChange has a function called whenever another network becomes the current one, or the
// current one gets other weights. It must not block.
func (l *Library) OnChange(listener func()) { l.listeners = append(l.listeners, listener) }

// changed follows every change to the library.
func (l *Library) changed() {
	if now := (choice{l.current, l.current.Info.ID}); now != l.told {
		l.told = now
		for _, listener := range l.listeners {
			listener()
		}
	}
	l.collect()
	l.sync()
	l.loop.Refresh()
}

// Add lists a new network, which has no weights until [Library.Keep] gives it some.
func (l *Library) Add(record protocol.Record) *Network {
	record.Key, record.Created = tasks.NewName(), time.Now().UnixMilli()
	for _, earlier := range l.networks {
		record.Created = max(record.Created, earlier.Created+1) // a sweep makes many at once, which must keep their order
	}
	n := &Network{Record: record}
	n.Name = l.freeName(n)
	l.networks = append(l.networks, n)
	return n
}

// freeName returns a network's name, with a number after it if another could be taken for it.
func (l *Library) freeName(n *Network) string {
	name := n.Name
	taken := func(other *Network) bool {
		return other != n && other.Name == name && (len(other.Lessons) > 0) == (len(n.Lessons) > 0)
	}
	for number := 2; slices.ContainsFunc(l.networks, taken); number++ {
		name = fmt.Sprintf("%s (%d)", n.Name, number)
	}
	return name
}

// Keep gives a network new weights, and has them saved with the run that led to them, if there is one.
func (l *Library) Keep(n *Network, w Weights, run *protocol.RunRecord) {
	n.Info, n.Kept, n.Run = w.Model, w, run
	n.Layers, n.Digest, n.Address, n.Accuracy = w.Model.Layers, w.Model.Digest, "", nil
	if run != nil && run.Data == "" {
		n.Accuracy = run.Accuracy
	}
	n.Unsaved.Weights = true
	l.changed()
}

// Rename gives a network another name. One that is blank leaves it as it is.
func (l *Library) Rename(n *Network, name string) {
	if name = words.Shorten(strings.TrimSpace(name), MaxName); name != "" && !n.Shipped {
		n.Name, n.Unsaved.Name = name, true
		l.changed()
	}
}

// SetCharted puts a network's run on the Train view's charts, or takes it off.
func (l *Library) SetCharted(n *Network, charted bool) {
	n.Charted, n.Unsaved.Charted = charted, true
	l.changed()
}

// AmendRun changes what is recorded of a network's run, where its weights stay as they are.
func (l *Library) AmendRun(n *Network, run protocol.RunRecord) {
	n.Run, n.Unsaved.Results = &run, true
	l.changed()
}

// IsTraining reports whether any network's weights are changing.
func (l *Library) IsTraining() bool {
	return slices.ContainsFunc(l.networks, func(n *Network) bool { return n.Training })
}

// BeginTraining marks a network as one whose weights are changing, for other tabs too.
func (l *Library) BeginTraining(n *Network) {
	n.Training = true
	l.changed()
}

// Show has a network in training read with the weights so far, which are not saved.
// They are the library's to release.
func (l *Library) Show(n *Network, snapshot protocol.ModelInfo) {
	l.files.own(snapshot.ID)
	n.Info = snapshot
	l.changed()
}

// EndTraining leaves a network with the weights last kept.
func (l *Library) EndTraining(n *Network) {
	n.Training, n.Info = false, n.Kept.Model
	if l.current == n && !n.HasWeights() {
		l.current = l.networks[0]
	}
	l.Recheck() // other tabs' changes to it have had to wait
}

// Named returns the network that a figure's model attribute names, and lists it if it is new.
func (l *Library) Named(name string) *Network {
	n := l.Find(name)
	if n == nil {
		n = &Network{Record: protocol.Record{Key: name, Name: words.Shorten(name, MaxName)}, Linked: strings.HasPrefix(name, "#")}
		if !n.Linked {
			n.Address = name
		}
		l.networks = append(l.networks, n)
	}
	return n
}

// Follow gives a linked network the weights that the other figure has to offer.
func (l *Library) Follow(n *Network, offer protocol.Offer) {
	n.Info, n.Training = protocol.ModelInfo{}, offer.Job != ""
	if offer.Model != nil {
		n.Info = *offer.Model
	}
	n.Kept, n.Digest = Weights{Model: n.Info}, n.Info.Digest
	l.changed()
}
