// Package store is the records that the app keeps in the browser's IndexedDB, by
// way of web/static/assets/store.js. docs/formats.md specifies them. Every later
// release must be able to read these, so add fields and never change one.
package store

import (
	"bytes"
	"encoding/json"
	"strconv"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/ink"
)

// Contents is all that has been kept, oldest first, without the models' weights.
type Contents struct {
	Models   []Model   `json:"models"`
	Drawings []Drawing `json:"drawings"`
	Current  string    `json:"current"` // the key of the model that this tab had chosen
}

// Model is a network that the reader has trained, taught or opened.
type Model struct {
	Key string `json:"key"`

	// Revision counts the times that its weights have been written. A tab that has
	// missed one must save under a new key, and so never undoes another's work.
	Revision int `json:"revision"`

	Name    string   `json:"name"`
	Layers  string   `json:"layers"`
	Lessons []Lesson `json:"lessons,omitempty"`
	Run     *Run     `json:"run,omitempty"`
	Charted bool     `json:"charted"` // its run is shown in the Train view
}

// Lesson is a 28×28 frame, and the digit that a model was taught that it is.
type Lesson struct {
	Frame []byte `json:"frame"`
	Digit int    `json:"digit"`
}

// Run is how a model was trained.
type Run struct {
	Number   int                `json:"number"`
	Options  map[string]string  `json:"options"`
	Data     string             `json:"data,omitempty"` // the name of the images, unless they were MNIST
	History  []experiment.Epoch `json:"history"`
	Accuracy *float64           `json:"accuracy"`

	// A run may be trained further, in legs. The last began after Before epochs, and
	// was to end after Epochs. Unfinished says that it was neither completed nor stopped.
	Before     int  `json:"before"`
	Epochs     int  `json:"epochs"`
	Unfinished bool `json:"unfinished"`
}

// Drawing is the strokes of a lesson.
type Drawing struct {
	Key     string       `json:"key"`
	Digit   int          `json:"digit"`
	Strokes []ink.Stroke `json:"strokes"`
}

// StrokeFile returns drawings as JSON Lines.
func StrokeFile(drawings []Drawing) []byte {
	var file bytes.Buffer
	for _, d := range drawings {
		_ = json.NewEncoder(&file).Encode(map[string]any{"label": strconv.Itoa(d.Digit), "strokes": d.Strokes}) // they came from JSON
	}
	return file.Bytes()
}
