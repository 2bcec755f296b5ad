package protocol

import "encoding/json"

// The requests of a figure's view to its session (web/static/assets/embed/session.js).
//
// Figures share files, so a view's [Release] gives up one hold. It has one for each time that it is
// given a file: by an event, a reply, the link of a [Spec], or the Files of the state that it starts from.
const (
	// Watch never replies. It emits [SpecChanged] at once, and on every change.
	Watch Op[None, None] = "watch"

	// Remember keeps what a new view of the figure is to start from.
	Remember Op[Remembered, None] = "remember"

	// Announce fires one of the figure's events, unless its detail is nil or the same as last time.
	Announce Op[Announcement, None] = "announce"
)

// The requests that only the script of a figure's frame makes.
const (
	// Begin replies with all that a new view starts from.
	Begin Op[None, Beginning] = "begin"

	// End says that a view has gone, and lets go of the files that it was given.
	End Op[None, None] = "end"

	// KeepPhoto keeps the pictures of the pad for the next view.
	KeepPhoto Op[Blobs, None] = "keepPhoto"

	// Resize gives the height that the figure needs, in CSS pixels.
	Resize Op[int, None] = "resize"

	// Cover has the figure's frame fill the window of its page, or go back to its place.
	Cover Op[bool, None] = "cover"
)

// Beginning is what a figure's frame starts from.
type Beginning struct {
	Program string      `json:"program"`
	Start   FigureStart `json:"start"`
	Photos  *Blobs      `json:"photos,omitempty"`
}

// SpecChanged is what the page now wants of a figure.
const SpecChanged Event[Spec] = "spec"

// FigureStart is what a figure's program starts from.
type FigureStart struct {
	Spec  Spec            `json:"spec"`
	State json.RawMessage `json:"state,omitempty"` // an object of the parts that earlier views had remembered
}

// Spec is what the page wants of a figure.
type Spec struct {
	// Attributes always have "show", in lower case, and "lang".
	Attributes map[string]string `json:"attributes"`

	// Link is what the figure named by the model attribute has to offer, if there is such a figure.
	Link *Offer `json:"link,omitempty"`

	// NameTaken says that a figure earlier in the page has the same name.
	NameTaken bool `json:"nameTaken,omitempty"`
}

// Offer is what a figure gives to those that are linked to it.
type Offer struct {
	Show  string     `json:"show"`            // its kind, which the session fills in
	Model *ModelInfo `json:"model,omitempty"` // nil until it has one
	Job   string     `json:"job,omitempty"`   // that is still changing the model
}

// Remembered is a figure's state, and what it has to offer.
type Remembered struct {
	Parts map[string]json.RawMessage `json:"parts"`           // of the state, by name; those left out stay as they were
	Files []string                   `json:"files,omitempty"` // that the whole state owns
	Jobs  []string                   `json:"jobs,omitempty"`  // the legs that it follows
	Offer Offer                      `json:"offer"`
}

// Announcement is an event for the page around a figure: "read" for "inkling-read".
type Announcement struct {
	Name   string `json:"name"`
	Detail any    `json:"detail"`
}

// Blobs is files in the browser, by id. Scripts pass them among themselves, and they never enter Go.
type Blobs struct{}
