package protocol

import (
	"cmp"
	"strconv"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/ink"
)

// The requests of the app to the browser's store (web/static/assets/page/store.js), which
// all of its tabs share. Each is one transaction. docs/formats.md specifies the records:
// every later release must be able to read them, so add fields and never change one.
const (
	// Recall lists what the store has.
	Recall Op[None, Contents] = "recall"

	// WatchStore never replies. It emits [StoreChanged].
	WatchStore Op[None, None] = "watchStore"

	// OpenStored loads a network into the hub. It replies with nil if there is no such key.
	OpenStored Op[string, *Opened] = "openStored"

	// StoreNetwork writes a record with its weights, and keeps the name and charting that the store
	// has for it. It replies with the new revision, or with 0 if the record's is not the store's.
	StoreNetwork Op[StoreArgs, int] = "storeNetwork"

	// AmendNetwork changes some fields of a record, if it is still there.
	AmendNetwork Op[Amendment, None] = "amendNetwork"

	// StoreDrawing writes a drawing.
	StoreDrawing Op[Drawing, None] = "storeDrawing"

	// Forget deletes the network or the drawing that has a key.
	Forget Op[string, None] = "forget"

	// Claim tells other tabs which networks this one is training, until it says otherwise or is closed.
	Claim Op[[]string, None] = "claim"

	// Choose has this tab after a reload, and any new tab, start with the network that has a key.
	Choose Op[string, None] = "choose"
)

// StoreChanged says that another tab may have written to the store, or has given up a claim.
const StoreChanged Event[None] = "storeChanged"

// Contents is all that has been kept, oldest first, without the networks' weights.
type Contents struct {
	Networks []Record  `json:"networks"`
	Drawings []Drawing `json:"drawings"`
	Claimed  []string  `json:"claimed"` // the keys of the networks that other tabs are training
	Chosen   string    `json:"chosen"`
}

// Record is a network that the user has trained, taught or opened.
type Record struct {
	Key     string `json:"key"`
	Created int64  `json:"created"` // in milliseconds since 1970

	// Revision counts the times that its weights have been written. A tab that has
	// missed one must save under a new key, and so never undoes another's work.
	Revision int `json:"revision"`

	Name    string     `json:"name"`
	Layers  string     `json:"layers"`
	Lessons []Lesson   `json:"lessons,omitempty"`
	Run     *RunRecord `json:"run,omitempty"`
	Charted bool       `json:"charted"` // its run is shown in the Train view

	Digest    string   `json:"digest,omitempty"`    // of its weights
	Address   string   `json:"address,omitempty"`   // the URL that gives just these weights, if it was opened by one
	Accuracy  *float64 `json:"accuracy,omitempty"`  // on MNIST's test images, once that is known
	OwnImages bool     `json:"ownImages,omitempty"` // it, or a network that it descends from, learned from a user's images
	Symbols   string   `json:"symbols,omitempty"`   // if the Symbols view trained it, the digest of the set as it was then
}

// Lesson is a 28×28 frame, and the class that a network was taught that it is.
type Lesson struct {
	Frame []byte `json:"frame"`
	Digit int    `json:"digit"` // an index in the network's classes
}

// RunRecord is how a network was trained, as of its weights in the store.
type RunRecord struct {
	Number   int                `json:"number"`
	Options  map[string]string  `json:"options"`        // of the latest leg
	Data     string             `json:"data,omitempty"` // the name of the images, unless they were MNIST
	History  []experiment.Epoch `json:"history"`
	Accuracy *float64           `json:"accuracy"`
	Tests    *int               `json:"tests,omitempty"` // how many test images there were, unless they were MNIST's

	// The latest leg began after Before epochs, and was to end after Epochs.
	// Unfinished says that the run was neither completed nor stopped.
	Before     int  `json:"before"`
	Epochs     int  `json:"epochs"`
	Unfinished bool `json:"unfinished"`

	Origin *Origin `json:"origin,omitempty"` // absent if release 0.1.0 wrote the record

	Sweep *SweepPlace `json:"sweep,omitempty"` // if its first leg is one of a sweep's runs
}

// Sweep is runs that differ in one option, in their seeds, or in both.
type Sweep struct {
	Option string   `json:"option,omitempty"` // empty if only the seed varies
	Values []string `json:"values,omitempty"`
	Seeds  int      `json:"seeds"` // for each value
}

// SweepPlace is a run's place in a sweep.
type SweepPlace struct {
	Sweep
	Key      string `json:"key"`   // the same for all of its runs
	Index    int    `json:"index"` // from 0; the values change faster than the seeds
	Diverged bool   `json:"diverged,omitempty"`
}

// Origin is the one value that says how a network came to be. Package runs writes
// the address, the label, the CSV and the embed code from it.
type Origin struct {
	Start Source `json:"start,omitzero"` // the first weights; zero for random ones
	Data  Source `json:"data,omitzero"`  // zero for MNIST
	Legs  []Leg  `json:"legs"`

	// Partial says that it was worked out from a record of release 0.1.0, which does not tell the first weights.
	Partial bool `json:"partial,omitempty"`
}

// Source names a network or some images in a way that outlasts a tab.
type Source struct {
	Name    string `json:"name,omitempty"`
	Address string `json:"address,omitempty"` // a shipped name or URLs; empty if it is only on this device
	Digest  string `json:"digest,omitempty"`  // of its contents, if they are known
}

// Leg is a stretch of training with one set of options. Training further adds a leg.
type Leg struct {
	Options map[string]string `json:"options"`
	Stopped bool              `json:"stopped,omitempty"` // before its end
	Epochs  int               `json:"epochs,omitempty"`  // that it had finished by then
}

// Drawing is the strokes of a lesson.
type Drawing struct {
	Key     string       `json:"key"`
	Created int64        `json:"created"`
	Digit   int          `json:"digit"`
	Label   string       `json:"label,omitempty"` // the name of its class, unless that is the digit
	Strokes []ink.Stroke `json:"strokes"`
}

// Class returns the name of what it is a drawing of.
func (d Drawing) Class() string { return cmp.Or(d.Label, strconv.Itoa(d.Digit)) }

// StoreArgs is a record, and the hub's ids for the files that go with it.
type StoreArgs struct {
	Record Record `json:"record"`
	Model  string `json:"model"`
	Memory string `json:"memory,omitempty"` // of a checkpoint
}

// Opened is a stored network, loaded into the hub.
type Opened struct {
	Record Record    `json:"record"`
	Model  ModelInfo `json:"model"`
	Memory string    `json:"memory,omitempty"`
}

// Amendment is changes to a record that leave its weights as they are.
type Amendment struct {
	Key     string  `json:"key"`
	Name    *string `json:"name,omitempty"`
	Charted *bool   `json:"charted,omitempty"`

	// These are about the weights, and so are taken only while Revision is the store's.
	Revision int        `json:"revision"`
	Run      *RunRecord `json:"run,omitempty"`
	Accuracy *float64   `json:"accuracy,omitempty"`
	Digest   string     `json:"digest,omitempty"`
}
