package sketch

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/pad/size"
	"github.com/inkling-nn/inkling/web/protocol"
)

// result is how a reading went, and which state of the pad it was of.
type result struct {
	reading             ink.Reading
	classes             class.Names // of the network that read it
	err                 error
	edits, replacements int
}

func noReading() ink.Reading { return ink.Reading{Digits: []ink.Digit{}} }

// Ready reports whether a network has answered.
func (s *Sketch) Ready() bool { return s.ready }

// OnRead has a function called after each reading, and when another of its digits is chosen.
func (s *Sketch) OnRead(listener func()) { s.onRead = append(s.onRead, listener) }

// Reading returns the latest reading. It is a little behind the pad while that changes.
func (s *Sketch) Reading() ink.Reading { return s.result.reading }

// outdated reports whether the latest reading is of content that has since been replaced.
func (s *Sketch) outdated() bool { return s.result.replacements != s.replacements }

// Read has the pad read again, as soon as the reading under way is in.
func (s *Sketch) Read() {
	if s.pad != nil {
		s.reads.Do(s.loop, s.read)
	}
}

// read shows the reading even if the pen has moved on, so that the answer follows a stroke as it is drawn.
func (s *Sketch) read() {
	r := result{reading: noReading(), edits: s.edits, replacements: s.replacements}
	network := s.networks.Current()
	model, loadErr := s.load(network)
	if model != "" && s.withdrawSample() {
		return // that has asked for another reading
	}
	if r.err = cmp.Or(loadErr, s.reopenPhoto()); r.err == nil && model != "" {
		r.edits, r.replacements = s.edits, s.replacements
		r.classes = network.Info.Classes
		r.reading, r.err = s.ask(model)
	}
	if r.replacements != s.replacements {
		return // another reading is waiting
	}
	if r.err != nil {
		r.reading = noReading()
	}
	s.result, s.ready = r, s.ready || r.err == nil

	if doubted := s.firstUnsure(); doubted >= 0 {
		s.choose(doubted)
	} else {
		s.choose(len(r.reading.Digits) - 1)
	}
	s.beginLesson()
}

// ask has a worker read what is on the pad. It blocks.
func (s *Sketch) ask(model string) (ink.Reading, error) {
	switch {
	case s.now.Photo != "":
		return engine.Read(s.hub, protocol.ReadPhoto, protocol.ReadArgs{Model: model, Photo: s.now.Photo}, nil)
	case s.now.Image != nil:
		return engine.Read(s.hub, protocol.Read, protocol.ReadArgs{Model: model, Frame: true}, s.now.Image)
	}
	line := slices.Concat([]byte(`{"strokes":`), s.pad.Strokes(), []byte("}"))
	return engine.Read(s.hub, protocol.Read, protocol.ReadArgs{Model: model, Brush: size.Brush}, line)
}

// firstUnsure returns the index of the first digit that is in doubt, or -1.
func (s *Sketch) firstUnsure() int {
	return slices.IndexFunc(s.result.reading.Digits, func(d ink.Digit) bool { return !d.Sure })
}

// Chosen returns the index of the digit whose picture and probabilities are shown, and which a lesson is about.
func (s *Sketch) Chosen() int { return s.chosen }

// ChooseNext chooses the digit to the right, or after the last one the first.
func (s *Sketch) ChooseNext() {
	if count := len(s.result.reading.Digits); count > 0 {
		s.choose((s.chosen + 1) % count)
	}
}

func (s *Sketch) choose(index int) {
	s.chosen = index
	for _, listener := range s.onRead {
		listener()
	}
}

// Digit returns the chosen digit. If there is none, it has no frame, and its Digit is -1.
func (s *Sketch) Digit() ink.Digit {
	if digits := s.result.reading.Digits; len(digits) > 0 {
		return digits[s.chosen]
	}
	return ink.Digit{Digit: -1, Probabilities: make([]float32, s.Classes().Len())}
}

// Classes returns those of the latest reading, or of the current network if nothing has been read.
func (s *Sketch) Classes() class.Names {
	if len(s.result.reading.Digits) > 0 {
		return s.result.classes
	}
	return s.networks.Current().Info.Classes
}
