package sketch

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink"
)

// lesson is the user's word on what the chosen digit is. It belongs to
// the drawing on the pad, and its error goes when that changes.
type lesson struct {
	label        int
	classes      class.Names // in which the label is an index
	replacements int         // the sketch's count when it was asked for
	begun, ended bool
	err          error

	frame   *ink.Frame
	strokes []ink.Stroke
}

// afterEdit returns the lesson if it is still waiting for the pen, or else nil.
func (l *lesson) afterEdit(replacements int) *lesson {
	if l != nil && !l.begun && l.replacements == replacements {
		return l
	}
	return nil
}

// CanTeach reports whether there is a digit, and a network that can learn it.
func (s *Sketch) CanTeach() bool {
	_, busy := s.Teaching()
	return !busy && s.Digit().Frame != nil && !s.readingPhoto() && s.networks.CanTeach() && s.knows(s.Classes())
}

// knows reports whether these are the current network's classes. Those of a reading may be an earlier network's.
func (s *Sketch) knows(classes class.Names) bool { return s.networks.Current().Info.Classes == classes }

// Teaching returns the class that the drawing on the pad is being taught as, if it is.
func (s *Sketch) Teaching() (label int, ok bool) {
	if s.lesson == nil || s.lesson.ended {
		return 0, false
	}
	return s.lesson.label, true
}

// Teach has the network learn that the chosen digit is of a class. It waits for
// the reading to catch up with the pen, so that it never teaches half a digit.
func (s *Sketch) Teach(label int) {
	if s.CanTeach() {
		s.lesson = &lesson{label: label, classes: s.Classes(), replacements: s.replacements}
		s.beginLesson()
	}
}

// beginLesson starts a lesson that is waiting, if the reading is of all that is on the pad.
func (s *Sketch) beginLesson() {
	l := s.lesson
	if l == nil || l.begun || s.result.edits != s.edits {
		return
	}
	if s.Digit().Frame == nil || !s.knows(l.classes) {
		s.lesson = nil
		return
	}
	l.frame, l.strokes = s.Digit().Frame, s.ChosenStrokes()
	s.run(l)
}

func (s *Sketch) run(l *lesson) {
	l.begun, l.ended, l.err = true, false, nil
	s.loop.Go(func() {
		l.err = s.networks.Teach(l.frame, l.strokes, l.label)
		l.ended = true
	})
}

// LessonErr returns why the drawing on the pad was not learned.
func (s *Sketch) LessonErr() error {
	if s.lesson == nil || !s.knows(s.lesson.classes) {
		return nil
	}
	return s.lesson.err
}

// RetryLesson repeats the lesson that LessonErr is about.
func (s *Sketch) RetryLesson() {
	if s.LessonErr() != nil && s.CanTeach() {
		s.run(s.lesson)
	}
}

// ChosenStrokes returns the strokes that lie in the chosen digit's box.
func (s *Sketch) ChosenStrokes() []ink.Stroke {
	const slack = 0.01
	box := s.Digit().Box
	left, top, right, bottom := box[0], box[1], box[0]+box[2], box[1]+box[3]
	return slices.DeleteFunc(s.Strokes(), func(stroke ink.Stroke) bool {
		b := ink.Bounds(stroke)
		return min(b.Left-left, b.Top-top, right-b.Right, bottom-b.Bottom) < -slack
	})
}
