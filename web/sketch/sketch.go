// Package sketch decides what is on the pad and what is said of it: the strokes or the
// picture, what Undo brings back, the reading, and the corrections and lessons about it.
// It knows nothing of the browser. Package web/ui/draw shows it.
package sketch

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
)

// Pad is the element that takes the strokes and holds them. They stay in JSON on their
// way to a worker, so that a long drawing does not slow the pen.
type Pad interface {
	Count() int // of strokes
	Strokes() json.RawMessage
	SetStrokes(json.RawMessage)
	Brush() float64 // their width, which follows the size of the writing
}

// Networks is what a sketch needs of a [models.Library].
type Networks interface {
	Current() *models.Network
	Load(*models.Network) (id string, err error)
	Hold(ids ...string) (done func())
	CanTeach() bool
	Teach(frame *ink.Frame, strokes []ink.Stroke, label int) (protocol.ModelInfo, error)
	TestImages(n *models.Network, wanted protocol.Data) (protocol.Data, bool)
}

// Sketch is what is on one pad.
type Sketch struct {
	hub      protocol.Caller
	loop     tasks.Loop
	networks Networks
	pad      Pad // nil until Start

	now     Content   // once there is a pad, that has its strokes
	history []Content // what has been replaced, oldest first
	samples int       // how many have been written
	strokes int       // how many the pad had when it last changed

	earlySample int // the count of replacements at a sample that came before the network's classes were known

	// A reply is wanted only while the count that its request began with still stands.
	edits        int // counts every change, down to a movement of the pen
	replacements int // counts the changes that are not the pen's

	photo    *protocol.Photo // the picture that now names, once it is open
	photos   tasks.Latest
	photoErr error // why the last file, or sample, could not be opened

	result result
	reads  tasks.Latest
	ready  bool
	muted  bool
	onRead []func()

	chosen int      // among the result's marks
	picked *ink.Box // around the ink that the user has picked, if any

	lesson   *lesson
	learning int                // how many lessons are being learned or checked
	outcomes map[string]Outcome // by the digest of the taught weights
}

// State is what a sketch hands over to the next program.
type State struct {
	Now     Content   `json:"now"`
	History []Content `json:"history,omitempty"`
	Samples int       `json:"samples,omitempty"`

	Outcomes map[string]Outcome `json:"outcomes,omitempty"`
}

// New returns a blank sketch, which makes no request until it is started.
func New(hub protocol.Caller, loop tasks.Loop, networks Networks) *Sketch {
	return &Sketch{hub: hub, loop: loop, networks: networks, chosen: -1, outcomes: map[string]Outcome{}}
}

// State returns what is on the pad, and what Undo would bring back.
func (s *Sketch) State() State {
	return State{Now: s.content(), History: slices.Clone(s.history), Samples: s.samples, Outcomes: s.outcomes}
}

// Restore takes up an earlier program's state. It must come before Start.
func (s *Sketch) Restore(state State) {
	s.now, s.history, s.samples = state.Now, state.History, state.Samples
	maps.Copy(s.outcomes, state.Outcomes)
}

// Start has the pad read. Strokes that it already has are newer than any that were restored.
func (s *Sketch) Start(pad Pad) {
	s.pad = pad
	if pad.Count() == 0 {
		s.show(s.now)
		return
	}
	if !s.Covered() && !strings.HasPrefix(string(pad.Strokes()), strings.TrimRight(string(s.now.Strokes), "]")) {
		s.now.Corrections = nil // they were about other ink
	}
	s.PenMoved()
}

// Err returns why the last picture could not be opened, or else why the pad could not be read.
func (s *Sketch) Err() error { return cmp.Or(s.photoErr, s.result.err) }
