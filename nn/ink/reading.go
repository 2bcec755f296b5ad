package ink

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/ink/judge"
)

// Signs are the characters that are read beside the digits.
const Signs = judge.Signs

// Reading is what a network makes of some ink. Its boxes are x, y, width and height, in the input's units.
type Reading struct {
	// Text is the best reading, sure or not, and empty if there is no ink. It has a space
	// between groups that are set well apart, and a newline between lines.
	Text string `json:"text"`

	Digits []Digit      `json:"digits"` // what the network named, in reading order
	Signs  []Sign       `json:"signs"`  // in reading order
	Unread [][4]float64 `json:"unread"` // boxes around ink that could be writing, but is not in the text
}

// Digit is one digit of a Reading, or one symbol of a network with other classes.
type Digit struct {
	Digit         int        `json:"digit"`         // the index of its class
	Label         string     `json:"label"`         // and that class's name
	Probabilities []float32  `json:"probabilities"` // of each class
	Box           [4]float64 `json:"box"`
	Sure          bool       `json:"sure"`
	Index         int        `json:"index"` // where it starts in the text, counted in runes
	Frame         *Frame     `json:"-"`     // what the network saw

	confidence float64
}

// Sign is one of the [Signs] in a Reading.
type Sign struct {
	Label string     `json:"label"`
	Box   [4]float64 `json:"box"`
	Sure  bool       `json:"sure"`
	Index int        `json:"index"` // where it is in the text, counted in runes
}

// Correction is the user's word that the ink in a box is one character.
type Correction struct {
	Box [4]float64 `json:"box"`

	// Sign is the sign that it is. If this is empty, it is a digit, and the network names it.
	Sign string `json:"sign,omitempty"`
}

// Sure reports whether every character is sure, and no ink was left unread.
func (r Reading) Sure() bool {
	return len(r.Unread) == 0 &&
		!slices.ContainsFunc(r.Digits, func(d Digit) bool { return !d.Sure }) &&
		!slices.ContainsFunc(r.Signs, func(s Sign) bool { return !s.Sure })
}
