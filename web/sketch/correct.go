package sketch

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/geometry"
)

// Correction is the user's word on some of the ink. It is part of the pad's content, so
// it goes and comes back with that ink. No network learns from it.
type Correction struct {
	ink.Correction
	Strokes int `json:"strokes"` // how many the pad had at the time
}

func newCorrection(box ink.Box, sign string) ink.Correction {
	return ink.Correction{Box: grown(box, rounding, rounding).Place(), Sign: sign}
}

// corrections returns those that hold for a network's classes. One lapses while a later
// one is about its ink, or while there is later ink on it, as when a - is made into a +.
func (s *Sketch) corrections(classes class.Names) (holding []ink.Correction) {
	if len(s.now.Corrections) == 0 || !classes.AreCharacters() {
		return nil
	}
	strokes := s.Strokes()
	for _, c := range s.now.Corrections {
		box := geometry.BoxAt(c.Box)
		holding = without(holding, box)
		overwritten := slices.ContainsFunc(strokes[min(c.Strokes, len(strokes)):], func(stroke ink.Stroke) bool {
			return addsTo(box, stroke)
		})
		if !overwritten && (c.Sign == "" || classes == class.Digits) {
			holding = append(holding, c.Correction)
		}
	}
	return holding
}

// without returns the corrections that are about other ink than that in a box.
func without(corrections []ink.Correction, box ink.Box) []ink.Correction {
	return slices.DeleteFunc(slices.Clone(corrections), func(c ink.Correction) bool {
		other := geometry.BoxAt(c.Box)
		return box.Contains(other.Centre()) || other.Contains(box.Centre())
	})
}

// addsTo reports whether a stroke would be part of the character in a box. A flat one may grow upward or downward.
func addsTo(box ink.Box, stroke ink.Stroke) bool {
	return grown(box, 0, 0.75*max(0, box.Width()-box.Height())).Contains(ink.Bounds(stroke).Centre())
}

// correct has the ink in a box read as one character, in a step that can be undone.
func (s *Sketch) correct(box ink.Box, sign string) {
	c := newCorrection(box, sign)
	if slices.Contains(s.corrections(s.Classes()), c) {
		return
	}
	s.setCorrections(append(slices.Clip(s.now.Corrections), Correction{c, s.strokes}))
}

func (s *Sketch) setCorrections(corrections []Correction) {
	s.now.Corrections, s.lesson = corrections, nil
	s.edits++
	s.Read()
	s.loop.Refresh()
}

// corrected reports whether the chosen mark is read as it is because the user has said so.
func (s *Sketch) corrected() bool {
	m, sign := s.mark(), ""
	if m.Kind == Sign {
		sign = m.Label
	}
	return m.Kind != Unread && slices.ContainsFunc(s.result.corrections, func(c ink.Correction) bool {
		return c.Sign == sign && sameInk(m.box, geometry.BoxAt(c.Box))
	})
}

// CanCorrect reports whether the user has picked one of several marks, or one that has been corrected.
func (s *Sketch) CanCorrect() bool {
	return s.Picked() && !s.readingPhoto() && s.Classes().AreCharacters() && (len(s.result.marks) > 1 || s.corrected())
}

// CanBeSign reports whether the picked mark can be corrected to a sign. One on its own is never a sign.
func (s *Sketch) CanBeSign() bool {
	return s.CanCorrect() && s.Classes() == class.Digits && len(s.result.marks) > 1
}

// IsSign reports whether the chosen mark is read as this sign.
func (s *Sketch) IsSign(sign string) bool { return s.mark().Kind == Sign && s.mark().Label == sign }

// MakeSign says that the picked mark is one of [ink.Signs].
func (s *Sketch) MakeSign(sign string) {
	if s.CanBeSign() && (!s.IsSign(sign) || !s.mark().Sure) {
		s.correct(s.target(), sign)
	}
}

// target returns the box around the ink that the user has in mind. Just after a Join, the reading does not have it yet.
func (s *Sketch) target() ink.Box {
	if s.Picked() && s.result.edits != s.edits {
		return *s.picked
	}
	return s.mark().box
}

// Side is where a neighbour is.
type Side float64

// The sides.
const (
	Left  Side = -1
	Right Side = 1
)

// CanJoin reports whether the picked mark has a neighbour on one side.
func (s *Sketch) CanJoin(side Side) bool { return s.CanCorrect() && s.neighbour(side) >= 0 }

// Join says that the picked mark and its neighbour are one character, which the network is to name.
func (s *Sketch) Join(side Side) {
	if s.CanJoin(side) {
		s.picked = new(s.target().Union(s.result.marks[s.neighbour(side)].box))
		s.correct(*s.picked, "")
	}
}

// neighbour returns the index of the nearest mark on one side of the chosen one, or -1. It is in the same line,
// or else so close that the two could be parts of one character.
func (s *Sketch) neighbour(side Side) int {
	from := s.mark()
	return nearest(s.result.marks, func(m Mark) float64 {
		across := float64(side) * (m.box.Centre()[0] - from.box.Centre()[0])
		size := max(m.box.Size(), from.box.Size())
		_, down := m.box.Gaps(from.box)
		switch {
		case across < 0 || m == from:
			return math.Inf(1)
		case m.Kind == Unread || from.Kind == Unread:
			if down < size/2 {
				return across + max(down, 0)
			}
		case m.line == from.line:
			return across
		case gap(m.box, from.box) < size/10:
			return across + size
		}
		return math.Inf(1)
	})
}
