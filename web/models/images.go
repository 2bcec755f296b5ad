package models

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
)

// Images is the choice of images to train and score on: MNIST, or some of the user's.
// Those are never stored, and so are known again by their contents.
type Images struct {
	hub  protocol.Caller
	loop tasks.Loop

	opened    []Opened
	chosen    protocol.Source // which need not be among them
	listeners []func()

	// The latest request to open some.
	request  *protocol.LoadDataArgs
	Busy     bool
	Progress protocol.Download
	Err      error
}

// Opened is some of the user's images, in the hub.
type Opened struct {
	Data    protocol.Data
	Address string  // their URLs, if they came by any
	Notes   []error // what the user should know of their files
}

// Source names the images in a way that outlasts this tab.
func (o Opened) Source() protocol.Source {
	return protocol.Source{Name: o.Data.Name, Address: o.Address, Digest: o.Data.Digest}
}

// NewImages starts with MNIST.
func NewImages(hub protocol.Caller, loop tasks.Loop) *Images { return &Images{hub: hub, loop: loop} }

// OnChange has a function called when other images are chosen, or the chosen ones arrive.
func (im *Images) OnChange(listener func()) { im.listeners = append(im.listeners, listener) }

// Chosen names the chosen images. It is zero for MNIST.
func (im *Images) Chosen() protocol.Source { return im.chosen }

// Data returns the chosen images, or MNIST while they are [Images.Missing].
func (im *Images) Data() protocol.Data {
	opened, _ := im.Find(im.chosen)
	return opened.Data
}

// Missing reports whether the chosen images have yet to be opened.
func (im *Images) Missing() bool {
	_, ok := im.Find(im.chosen)
	return !ok
}

// Find returns the images that a source names, if they are MNIST or have been opened.
func (im *Images) Find(source protocol.Source) (Opened, bool) {
	for _, opened := range slices.Backward(im.opened) {
		if Same(source, opened.Source()) {
			return opened, true
		}
	}
	return Opened{}, source == protocol.Source{}
}

// Same reports whether two sources name the same thing. Their contents decide that, where both are known.
func Same(a, b protocol.Source) bool {
	switch {
	case a.Digest != "" && b.Digest != "":
		return a.Digest == b.Digest
	case a.Address != "" || b.Address != "":
		return a.Address == b.Address
	}
	return a.Name == b.Name
}

// Choose chooses the images that a source names, whether or not they have been opened.
func (im *Images) Choose(source protocol.Source) {
	im.request, im.Busy, im.Err = nil, false, nil
	im.choose(source)
}

func (im *Images) choose(source protocol.Source) {
	if opened, ok := im.Find(source); ok {
		source.Digest, source.Name = opened.Data.Digest, cmp.Or(source.Name, opened.Data.Name)
	}
	im.chosen = source
	for _, listener := range im.listeners {
		listener()
	}
	im.loop.Refresh()
}

// Fetch opens the chosen images, if they are missing and have an address, and that has not been tried.
func (im *Images) Fetch() {
	if im.Missing() && im.chosen.Address != "" && im.request == nil {
		im.OpenURL(im.chosen.Address)
	}
}

// OpenURL opens the images at some URLs, or chooses MNIST for "mnist" or nothing.
func (im *Images) OpenURL(address string) {
	if address = DataAddress(address); address == "" {
		im.Choose(protocol.Source{})
	} else {
		im.open(protocol.LoadDataArgs{Source: address})
	}
}

// DataAddress tidies the URLs of some images. It is empty for MNIST.
func DataAddress(text string) string {
	if text = strings.TrimSpace(text); strings.EqualFold(text, "mnist") {
		return ""
	}
	return text
}

// OpenFiles opens what was last chosen in the file input that has a hook.
func (im *Images) OpenFiles(hook string, folder bool) {
	im.open(protocol.LoadDataArgs{Source: inputScheme + hook, Folder: folder})
}

const inputScheme = "input:"

// Retry repeats the latest request.
func (im *Images) Retry() {
	if im.request != nil {
		im.open(*im.request)
	}
}

// open leaves the choice as it is until the new images have been read.
func (im *Images) open(args protocol.LoadDataArgs) {
	request := &args
	im.request, im.Busy, im.Progress, im.Err = request, true, protocol.Download{}, nil
	im.loop.Go(func() {
		var notes []error
		noted := protocol.Noted.On(func(note protocol.Failure) { notes = append(notes, &note) })
		data, err := protocol.LoadData.Call(im.hub, args, noted, protocol.Downloaded.On(func(progress protocol.Download) {
			if im.request == request {
				im.Progress = progress
				im.loop.Refresh()
			}
		}))
		if im.request != request {
			return
		}
		if im.Busy, im.Err = false, err; err != nil {
			return
		}
		opened := Opened{Data: data, Notes: notes}
		if !strings.HasPrefix(args.Source, inputScheme) {
			opened.Address = args.Source
		}
		im.opened = append(im.opened, opened)
		im.choose(opened.Source())
	})
}
