package models

import (
	"fmt"
	"maps"
	"path"
	"strings"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/words"
)

// Importer opens a model file as a network, and lets the user say what the file does not.
type Importer struct {
	library *Library
	attempt *Attempt
}

// Attempt is the opening of one file.
type Attempt struct {
	File    string            // its name
	Hints   map[string]string // as typed
	Bare    bool              // the file needs its layers to be given
	Unnamed bool              // or its classes
	Network *Network          // nil until it has been opened
	Busy    bool
	Err     error

	source string
}

// NewImporter returns an importer that has no file yet.
func NewImporter(l *Library) *Importer { return &Importer{library: l} }

// Attempt returns the latest attempt. It is nil before the first, and once its network has been deleted.
func (im *Importer) Attempt() *Attempt {
	if a := im.attempt; a != nil && (a.Network == nil || im.library.Has(a.Network)) {
		return a
	}
	return nil
}

// OpenFile opens what was last chosen in the file input that has a hook.
func (im *Importer) OpenFile(hook, name string) { im.open(inputScheme+hook, name) }

// OpenURL opens the file at a URL.
func (im *Importer) OpenURL(address string) {
	address = strings.TrimSpace(address)
	location, _, _ := strings.Cut(address, "?")
	im.open(address, path.Base(location))
}

func (im *Importer) open(source, file string) {
	im.attempt = &Attempt{File: words.Shorten(file, MaxName), Hints: map[string]string{}, source: source}
	im.Apply()
}

// Apply opens the file with the hints as they now are. If that fails, nothing changes.
func (im *Importer) Apply() {
	a, l := im.Attempt(), im.library
	if a == nil || a.Busy {
		return
	}
	a.Busy, a.Err = true, nil
	args := protocol.LoadArgs{Source: a.source, Hints: maps.Clone(a.Hints)}
	l.loop.Go(func() {
		info, err := protocol.Load.Call(l.hub, args)
		if a.Busy, a.Err = false, err; err != nil {
			a.Bare = a.Bare || protocol.Describe(err).Option == "layers"
			a.Unnamed = a.Unnamed || protocol.Describe(err).Option == "classes"
			return
		}
		defer l.Adopt(info.ID)()
		if im.Attempt() == a {
			im.take(a, info, len(args.Hints) == 0)
		}
	})
}

// take makes the weights those of the attempt's network. asFiled says that no hint has changed them.
func (im *Importer) take(a *Attempt, info protocol.ModelInfo, asFiled bool) {
	l := im.library
	if a.Network == nil {
		name := strings.TrimSuffix(a.File, path.Ext(a.File))
		if strings.TrimSpace(name) == "" {
			name = a.File
		}
		a.Network = l.Add(protocol.Record{Name: name})
	}
	a.Hints["mean"], a.Hints["deviation"], a.Hints["invert"] = fmt.Sprint(info.Mean), fmt.Sprint(info.Deviation), fmt.Sprint(info.Invert)
	l.Keep(a.Network, Weights{Model: info}, nil)
	if asFiled && !strings.HasPrefix(a.source, inputScheme) {
		a.Network.Address = a.source
	}
	l.Choose(a.Network)
}
