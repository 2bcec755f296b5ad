package sketch

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink"
)

// lesson is the user's word on which class the chosen mark is. It belongs to
// the drawing on the pad, and its error goes when that changes.
type lesson struct {
	label        int
	classes      class.Names // in which the label is an index
	replacements int         // the sketch's count when it was asked for
	begun, ended bool
	err          error
	wasNoDigit   bool // the mark was a sign or unread, so the network has yet to name it

	// These are set when it begins.
	frame       *ink.Frame
	strokes     []ink.Stroke
	box         ink.Box
	question    question
	corrections []ink.Correction
	wanted      string // the characters that the drawing should be read as
}

// afterEdit returns the lesson if it is still waiting for the pen, or else nil.
func (l *lesson) afterEdit(replacements int) *lesson {
	if l != nil && !l.begun && l.replacements == replacements {
		return l
	}
	return nil
}

// CanTeach reports whether it is clear which mark a lesson would be about, and there is a network that can learn it.
func (s *Sketch) CanTeach() bool {
	_, busy := s.Teaching()
	return !busy && s.aimed() && !s.isDot(s.target()) && s.networks.CanTeach() && s.knows(s.Classes())
}

// dotShare is the size below which a mark is a dot, as a share of the height of the digits around it.
const dotShare = 0.2

// isDot reports whether some ink is too small to have a shape. A network that was taught it would learn nonsense.
func (s *Sketch) isDot(box ink.Box) bool {
	var heights []float64
	for _, d := range s.result.reading.Digits {
		heights = append(heights, d.Box[3])
	}
	slices.Sort(heights)
	size := box.Size()
	return size <= s.result.brush || len(heights) > 0 && size < dotShare*heights[len(heights)/2]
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

// Learning reports whether a lesson is under way, or its outcome has yet to be found.
func (s *Sketch) Learning() bool {
	_, asked := s.Teaching()
	return asked || s.learning > 0
}

// Teach has the network learn that the chosen mark is of a class. It waits for the reading to catch up
// with the pen, so that it never teaches half a digit. A sign or unread ink is first corrected to a digit,
// and is taught only if the network then names it wrongly.
func (s *Sketch) Teach(label int) {
	if !s.CanTeach() {
		return
	}
	l := &lesson{label: label, classes: s.Classes(), replacements: s.replacements, wasNoDigit: s.mark().Kind != Digit}
	if l.wasNoDigit {
		s.picked = new(s.target())
		s.correct(*s.picked, "")
	}
	s.lesson = l
	s.beginLesson()
}

// beginLesson starts a lesson that is waiting, if the reading is of all that is on the pad.
func (s *Sketch) beginLesson() {
	l := s.lesson
	if l == nil || l.begun || s.result.edits != s.edits {
		return
	}
	m := s.mark()
	if !s.aimed() || m.Kind != Digit || s.isDot(m.box) || !s.knows(l.classes) || l.wasNoDigit && m.digit.Digit == l.label {
		s.lesson = nil
		return
	}
	marks := slices.Clone(s.result.marks)
	marks[s.chosen].Label = l.classes.Name(l.label)
	l.frame, l.strokes, l.box = m.digit.Frame, s.strokesOf(m), m.box
	l.question, l.corrections, l.wanted = s.question(), s.result.corrections, spell(marks)
	s.run(l)
}

func (s *Sketch) run(l *lesson) {
	l.begun, l.ended, l.err = true, false, nil
	s.learning++
	s.loop.Go(func() {
		taught, err := s.networks.Teach(l.frame, l.strokes, l.label)
		if taught.ID != "" {
			s.outcomes[taught.Digest] = s.check(l, taught)
		}
		l.err, l.ended = err, true
		s.learning--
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
