package models

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"strings"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/words"
)

// Importer opens a model's files as a network, and lets the user overrule what has been worked out.
type Importer struct {
	library *Library
	attempt *Attempt
}

// Attempt is the opening of one model.
type Attempt struct {
	File      string             // its name
	Hints     map[string]string  // as typed, or as the model last opened
	Bare      bool               // the file does not give its layers
	Unclear   bool               // it has failed to open in a way that a hint may mend
	WorkedOut protocol.WorkedOut // of the network as it now is
	Network   *Network           // nil until it has been opened
	Err       error

	Stage    Stage
	Progress protocol.Download // of that stage

	source string
	opened protocol.ModelInfo // what WorkedOut describes
}

// Stage is what an attempt is waiting for.
type Stage int

// The stages. A file that is at hand is not downloaded, and one that says everything is not tried.
const (
	Idle Stage = iota
	Reading
	Downloading
	Trying
)

// Busy reports whether the model is being opened.
func (a *Attempt) Busy() bool { return a.Stage != Idle }

// NewImporter returns an importer that has no file yet.
func NewImporter(l *Library) *Importer { return &Importer{library: l} }

// Attempt returns the latest attempt. It is nil before the first, and once its network has been deleted.
func (im *Importer) Attempt() *Attempt {
	if a := im.attempt; a != nil && (a.Network == nil || im.library.Has(a.Network)) {
		return a
	}
	return nil
}

// TakeFiles opens each model that the user chooses or drops. It blocks for as long as the page lasts.
func (im *Importer) TakeFiles() {
	for {
		name, err := protocol.TakeModel.Call(im.library.hub, nil)
		if err != nil {
			return
		}
		im.OpenFile(protocol.ModelHook, name)
	}
}

// OpenFile opens what was last chosen in the file input that has a hook.
func (im *Importer) OpenFile(hook, name string) { im.open(inputScheme+hook, name) }

// OpenURL opens the file at a URL.
func (im *Importer) OpenURL(address string) {
	address = strings.TrimSpace(address)
	im.open(address, address)
}

func (im *Importer) open(source, file string) {
	im.attempt = &Attempt{File: words.Shorten(file, MaxName), source: source}
	im.Reset()
}

// Reset opens the model with no hints, as at first.
func (im *Importer) Reset() {
	if a := im.Attempt(); a != nil && !a.Busy() {
		a.Hints = map[string]string{}
		im.Apply()
	}
}

// Apply opens the model with the hints that are not blank. If that fails, nothing changes.
func (im *Importer) Apply() {
	a, l := im.Attempt(), im.library
	if a == nil || a.Busy() {
		return
	}
	a.Stage, a.Progress, a.Err = Reading, protocol.Download{}, nil
	hints := maps.Clone(a.Hints)
	maps.DeleteFunc(hints, func(_, value string) bool { return strings.TrimSpace(value) == "" })
	l.loop.Refresh()
	l.loop.Go(func() {
		info, workedOut, err := im.load(a, hints)
		if a.Stage, a.Err = Idle, err; err != nil {
			a.askForHints(protocol.Describe(err))
			return
		}
		defer l.Adopt(info.ID)()
		if im.Attempt() == a {
			a.describe(info, workedOut)
			im.take(a, info, len(hints) == 0)
		}
	})
}

// load blocks, and keeps the attempt's name and progress up to date meanwhile.
func (im *Importer) load(a *Attempt, hints map[string]string) (protocol.ModelInfo, protocol.WorkedOut, error) {
	var workedOut protocol.WorkedOut
	show := func(stage Stage) func(protocol.Download) {
		return func(progress protocol.Download) {
			a.Stage, a.Progress = stage, progress
			im.library.loop.Refresh()
		}
	}
	info, err := protocol.Load.Call(im.library.hub, protocol.LoadArgs{Source: a.source, Hints: hints},
		protocol.Named.On(func(name string) { a.File = cmp.Or(words.Shorten(name, MaxName), a.File) }),
		protocol.Downloaded.On(show(Downloading)),
		protocol.Tried.On(show(Trying)),
		protocol.Settled.On(func(settled protocol.WorkedOut) { workedOut = settled }))
	return info, workedOut, err
}

// askForHints notes whether hints could mend a failure: one of theirs, or a trial that fails or cannot be made.
func (a *Attempt) askForHints(f *protocol.Failure) {
	a.Bare = a.Bare || f.Option == "layers"
	a.Unclear = a.Unclear || f.Option != "" || f.Code == "no-scaling-fits" || f.Code == "no-trial-images"
}

// describe fills in the hints from the model as it has opened, for the user to change.
// What was worked out earlier, and has come back unchanged as a hint, still counts as worked out.
func (a *Attempt) describe(info protocol.ModelInfo, workedOut protocol.WorkedOut) {
	was := a.opened
	sameScaling := info.Mean == was.Mean && info.Deviation == was.Deviation && info.Invert == was.Invert
	a.WorkedOut.Layers = workedOut.Layers || a.WorkedOut.Layers && info.Layers == was.Layers
	a.WorkedOut.Scaling = workedOut.Scaling || a.WorkedOut.Scaling && sameScaling
	a.opened = info

	a.Hints["mean"], a.Hints["deviation"] = fmt.Sprint(info.Mean), fmt.Sprint(info.Deviation)
	a.Hints["invert"] = fmt.Sprint(info.Invert)
	if workedOut.Layers {
		a.Bare, a.Hints["layers"] = true, info.Layers
	}
}

// take makes the weights those of the attempt's network. asFiled says that no hint has changed them.
func (im *Importer) take(a *Attempt, info protocol.ModelInfo, asFiled bool) {
	l := im.library
	if a.Network == nil {
		a.Network = l.Add(protocol.Record{Name: networkName(a.File)})
	}
	l.Keep(a.Network, Weights{Model: info}, nil)
	if asFiled && !strings.HasPrefix(a.source, inputScheme) {
		a.Network.Address = a.source
	}
	l.Choose(a.Network)
}

// networkName is a file's name without its folder or its extension, unless that leaves nothing.
func networkName(file string) string {
	file = path.Base(file)
	return cmp.Or(strings.TrimSpace(strings.TrimSuffix(file, path.Ext(file))), file)
}
