package sketch

import (
	"encoding/json"
	"slices"

	"github.com/inkling-nn/inkling/nn/ink"
)

// Content is what the pad shows: strokes, or else a picture or an image, which covers it.
type Content struct {
	Strokes json.RawMessage `json:"strokes,omitempty"`
	Photo   string          `json:"photo,omitempty"` // the id of a user's picture
	Image   []byte          `json:"image,omitempty"` // a digit that is already framed

	// First is how many of the strokes took the place of the content before.
	// Undo takes back later strokes one by one, and then these together.
	First int `json:"first,omitempty"`

	Corrections []Correction `json:"corrections,omitempty"` // oldest first
}

// maxHistory is how many replaced contents Undo can bring back.
const maxHistory = 20

func (s *Sketch) content() Content {
	content := s.now
	if s.pad != nil {
		content.Strokes = s.pad.Strokes()
	}
	return content
}

// Strokes returns the ink on the pad.
func (s *Sketch) Strokes() []ink.Stroke {
	var strokes []ink.Stroke
	_ = json.Unmarshal(s.content().Strokes, &strokes) // it fails only before Start, when there are none
	return strokes
}

// Image returns the pixels of the framed digit that covers the pad, or nil.
func (s *Sketch) Image() []byte { return s.now.Image }

// Covered reports whether a picture or an image is shown in place of strokes.
func (s *Sketch) Covered() bool { return s.now.Photo != "" || s.now.Image != nil }

// Blank reports whether there is nothing on the pad.
func (s *Sketch) Blank() bool { return s.strokes == 0 && !s.Covered() }

// PenMoved must be called whenever the user has added to the pad's strokes.
func (s *Sketch) PenMoved() {
	if s.Covered() {
		s.remember(s.now)
		s.now, s.photo = Content{First: 1}, nil
		s.replacements++
	}
	if s.pad.Count() != s.strokes {
		s.photoErr = nil
	}
	s.edited()
}

// Clear empties the pad.
func (s *Sketch) Clear() {
	if !s.Blank() {
		s.replace(Content{})
	}
}

// ShowImage covers the pad with a digit that is already framed, such as one of MNIST's.
func (s *Sketch) ShowImage(frame *ink.Frame) { s.replace(Content{Image: slices.Clone(frame[:])}) }

// CanUndo reports whether Undo would change anything.
func (s *Sketch) CanUndo() bool { return !s.Blank() || len(s.history) > 0 }

// Undo takes back the last stroke or correction, or brings back what was last replaced.
func (s *Sketch) Undo() {
	corrections := s.now.Corrections
	switch last := len(s.history) - 1; {
	case len(corrections) > 0 && corrections[len(corrections)-1].Strokes >= s.strokes:
		s.setCorrections(corrections[:len(corrections)-1])
	case s.strokes > s.now.First:
		strokes, shorter := s.Strokes(), s.now
		shorter.Strokes = encode(strokes[:len(strokes)-1])
		s.show(shorter)
	case last >= 0:
		before := s.history[last]
		s.history = s.history[:last]
		s.show(before)
	case !s.Blank():
		s.show(Content{})
	}
}

// replace shows other content, in a step that can be undone.
func (s *Sketch) replace(content Content) {
	s.remember(s.content())
	s.show(content)
}

func (s *Sketch) remember(content Content) {
	s.history = append(s.history, content)
	if len(s.history) > maxHistory {
		s.history = s.history[1:]
	}
}

func (s *Sketch) show(content Content) {
	if content.Strokes == nil {
		content.Strokes = json.RawMessage("[]")
	}
	s.now, s.photo, s.photoErr = content, nil, nil
	s.replacements++
	if s.pad != nil {
		s.pad.SetStrokes(content.Strokes)
		s.now.Strokes = nil
		s.edited()
	}
	s.loop.Refresh()
}

// edited follows every change to the ink or the picture.
func (s *Sketch) edited() {
	s.strokes, s.picked = s.pad.Count(), nil
	s.edits++
	s.lesson = s.lesson.afterEdit(s.replacements)
	s.Read()
}

func encode(strokes []ink.Stroke) json.RawMessage {
	text, _ := json.Marshal(strokes) // the numbers are finite
	return text
}
