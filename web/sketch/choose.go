package sketch

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/ink"
)

// One mark is always chosen, and its picture and probabilities are shown. Until the user picks
// one, it is the first digit in doubt or else the last. A pick lasts until the ink changes.

// Chosen returns the index of the chosen mark, or -1 if there are no marks.
func (s *Sketch) Chosen() int { return s.chosen }

// Picked reports whether it is the user who chose it.
func (s *Sketch) Picked() bool { return s.picked != nil && s.chosen >= 0 }

// aimed reports whether it is beyond doubt which mark the user has in mind.
func (s *Sketch) aimed() bool { return !s.outdated() && (s.Picked() || len(s.result.marks) == 1) }

// mark returns the chosen mark. If there is none, it is of the kind Unread.
func (s *Sketch) mark() Mark {
	if s.chosen < 0 {
		return Mark{Kind: Unread}
	}
	return s.result.marks[s.chosen]
}

// Pick chooses the mark that has an index, if there is one.
func (s *Sketch) Pick(index int) {
	if s.outdated() || index < 0 || index >= len(s.result.marks) {
		return
	}
	if s.lesson != nil && !s.lesson.begun {
		s.lesson = nil // it was about another mark
	}
	s.picked = new(s.result.marks[index].box)
	s.choose(index)
	s.loop.Refresh()
}

// Step picks the next mark for 1, or the one before for -1, and goes round at the ends.
func (s *Sketch) Step(by int) {
	if count := len(s.result.marks); count > 0 {
		s.Pick((s.chosen + by + count) % count)
	}
}

// StepLine picks the nearest character in the line below for 1, or above for -1.
func (s *Sketch) StepLine(by int) {
	from := s.mark()
	s.Pick(nearest(s.result.marks, func(m Mark) float64 {
		if m.Kind == Unread || m.line != from.line+by {
			return math.Inf(1)
		}
		return math.Abs(m.box.Centre()[0] - from.box.Centre()[0])
	}))
}

// reach is how far from a mark a press may land, in the pad's units.
const reach = 20

// PickAt picks the mark at a point of the pad, if there is one.
func (s *Sketch) PickAt(p ink.Point) {
	point := ink.Bounds(ink.Stroke{p})
	s.Pick(nearest(s.result.marks, func(m Mark) float64 {
		box := s.onPad(m.box)
		if gap(box, point) > reach {
			return math.Inf(1)
		}
		return gap(box, point) + box.Size()/100 // so that a small mark can be picked within a large one's box
	}))
}

// chooseAfterReading finds the picked ink among the new marks, or else makes the choice for the user.
func (s *Sketch) chooseAfterReading() {
	marks := s.result.marks
	if s.picked != nil {
		index := nearest(marks, func(m Mark) float64 {
			if gap(m.box, *s.picked) > rounding {
				return math.Inf(1)
			}
			return difference(m.box, *s.picked)
		})
		if index >= 0 {
			s.choose(index)
			return
		}
		s.picked = nil
	}
	index := slices.IndexFunc(marks, func(m Mark) bool { return m.Kind == Digit && !m.Sure })
	if index < 0 {
		index = lastDigit(marks)
	}
	if index < 0 {
		index = len(marks) - 1
	}
	s.choose(index)
}

// lastDigit returns the index of the last mark that is a digit, or -1.
func lastDigit(marks []Mark) int {
	i := len(marks) - 1
	for i >= 0 && marks[i].Kind != Digit {
		i--
	}
	return i
}

func (s *Sketch) choose(index int) {
	s.chosen = index
	for _, listener := range s.onRead {
		listener()
	}
}

// Digit returns the chosen digit. If the choice is no digit, it has no frame, and its Digit is -1.
func (s *Sketch) Digit() ink.Digit {
	if d := s.mark().digit; d != nil {
		return *d
	}
	return ink.Digit{Digit: -1, Probabilities: make([]float32, s.Classes().Len())}
}

// NearestFrame returns the frame of the chosen digit, or of the digit nearest to
// a chosen sign, for a view of the network at work. It is nil if there are no digits.
func (s *Sketch) NearestFrame() *ink.Frame {
	if i := s.nearestDigit(); i >= 0 {
		return s.result.marks[i].digit.Frame
	}
	return nil
}

// NearestStrokes returns the strokes from which that frame was made.
func (s *Sketch) NearestStrokes() []ink.Stroke {
	if i := s.nearestDigit(); i >= 0 {
		return s.strokesOf(s.result.marks[i])
	}
	return nil
}

func (s *Sketch) nearestDigit() int {
	chosen := s.mark()
	return nearest(s.result.marks, func(m Mark) float64 {
		if m.Kind != Digit {
			return math.Inf(1)
		}
		return difference(m.box, chosen.box)
	})
}

// strokesOf returns the ink of a mark. If a stroke runs on into another character, that is cut off.
func (s *Sketch) strokesOf(mark Mark) []ink.Stroke {
	strokes := slices.DeleteFunc(s.Strokes(), func(stroke ink.Stroke) bool {
		box := ink.Bounds(stroke)
		return slices.ContainsFunc(s.result.marks, func(other Mark) bool {
			return encloses(other.box, box) && (!encloses(mark.box, box) || other.box.Size() < mark.box.Size())
		})
	})
	whole := slices.DeleteFunc(slices.Clone(strokes), func(stroke ink.Stroke) bool {
		return !encloses(mark.box, ink.Bounds(stroke))
	})
	if len(whole) > 0 && encloses(ink.Bounds(whole...), mark.box) {
		return whole
	}
	return clip(strokes, grown(mark.box, rounding, rounding))
}

// clip returns the runs of points that lie in a box.
func clip(strokes []ink.Stroke, box ink.Box) (runs []ink.Stroke) {
	for _, stroke := range strokes {
		for i, p := range stroke {
			if !box.Contains(p) {
				continue
			}
			if i == 0 || !box.Contains(stroke[i-1]) {
				runs = append(runs, nil)
			}
			runs[len(runs)-1] = append(runs[len(runs)-1], p)
		}
	}
	return runs
}
