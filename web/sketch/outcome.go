package sketch

import (
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/protocol"
)

// Outcome is what a lesson did to the reading of its drawing. A network can learn
// a frame and still misread the drawing, since it also helps to cut that into characters.
type Outcome int

// The outcomes.
const (
	Unchecked Outcome = iota // the drawing could not be read again
	Learned                  // it is read as the user said
	Helped                   // it is, but only with a correction that says which ink is the character
	Spread                   // that character is, but others have changed
	Missed                   // that character is not
)

// Outcome returns that of the lesson which made some weights.
func (s *Sketch) Outcome(taught protocol.ModelInfo) Outcome { return s.outcomes[taught.Digest] }

// check reads a lesson's drawing with the taught weights: without a correction to the taught
// mark, and then if need be with one, which it keeps if that does better. It blocks.
func (s *Sketch) check(l *lesson, taught protocol.ModelInfo) Outcome {
	defer s.networks.Hold(taught.ID)()
	others := without(l.corrections, l.box)
	unaided, ok := s.grade(l, taught, others)
	if !ok {
		return Unchecked
	}
	if unaided.textRight && unaided.markSure {
		return Learned
	}
	aided, ok := s.grade(l, taught, append(others, newCorrection(l.box, "")))
	if aided.beats(unaided) && s.lesson == l && s.networks.Current().Info.ID == taught.ID {
		s.correct(l.box, "")
	}
	switch {
	case unaided.textRight:
		return Learned
	case !ok:
		return Unchecked
	case aided.textRight:
		return Helped
	case aided.markRight:
		return Spread
	}
	return Missed
}

// grade is how well a reading agrees with a lesson.
type grade struct{ textRight, markRight, markSure bool }

func (g grade) beats(other grade) bool {
	return g.textRight && !other.textRight || g.markRight && !other.markRight || g.markSure && !other.markSure
}

// grade reads a lesson's drawing again, and reports whether it could. It blocks.
func (s *Sketch) grade(l *lesson, taught protocol.ModelInfo, corrections []ink.Correction) (g grade, ok bool) {
	if photo := l.question.args.Photo; photo != "" && photo != s.now.Photo {
		return grade{}, false // reading it would close the picture that is on the pad
	}
	reading, err := l.question.ask(s.hub, taught.ID, corrections)
	if err != nil {
		return grade{}, false
	}
	marks := marksOf(reading)
	i := slices.IndexFunc(marks, func(m Mark) bool {
		return m.Kind == Digit && m.digit.Digit == l.label && sameInk(l.box, m.box)
	})
	return grade{textRight: spell(marks) == l.wanted, markRight: i >= 0, markSure: i >= 0 && marks[i].Sure}, true
}

// spell returns the characters of some marks, with nothing between them.
func spell(marks []Mark) string {
	var text strings.Builder
	for _, m := range marks {
		text.WriteString(m.Label)
	}
	return text.String()
}
