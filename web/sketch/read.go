package sketch

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/protocol"
)

// result is how a reading went, and which state of the pad it was of.
type result struct {
	reading             ink.Reading
	marks               []Mark
	classes             class.Names      // of the network that read it
	corrections         []ink.Correction // that it was given
	brush               float64
	err                 error
	edits, replacements int
}

// Ready reports whether a network has answered.
func (s *Sketch) Ready() bool { return s.ready }

// OnRead has a function called after each reading, and when another of its marks is chosen.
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
	r := result{edits: s.edits, replacements: s.replacements}
	network := s.networks.Current()
	model, loadErr := s.load(network)
	defer s.networks.Hold(model)()
	if model != "" && s.withdrawSample() {
		return // that has asked for another reading
	}
	if r.err = cmp.Or(loadErr, s.reopenPhoto()); r.err == nil && model != "" {
		r.edits, r.replacements = s.edits, s.replacements
		q := s.question()
		r.classes, r.corrections, r.brush = network.Info.Classes, s.corrections(network.Info.Classes), q.args.Brush
		r.reading, r.err = q.ask(s.hub, model, r.corrections)
		r.marks = marksOf(r.reading)
	}
	if r.replacements != s.replacements {
		return // another reading is waiting
	}
	s.result, s.ready = r, s.ready || r.err == nil
	s.chooseAfterReading()
	s.beginLesson()
}

// question is a request to read the pad as it was at one moment.
type question struct {
	op   protocol.Op[protocol.ReadArgs, protocol.Reading]
	args protocol.ReadArgs
	body []byte
}

func (s *Sketch) question() question {
	switch {
	case s.now.Photo != "":
		return question{protocol.ReadPhoto, protocol.ReadArgs{Photo: s.now.Photo}, nil}
	case s.now.Image != nil:
		return question{protocol.Read, protocol.ReadArgs{Frame: true}, s.now.Image}
	}
	line := slices.Concat([]byte(`{"strokes":`), s.pad.Strokes(), []byte("}"))
	return question{protocol.Read, protocol.ReadArgs{Brush: s.pad.Brush()}, line}
}

// ask has a worker answer it. It blocks.
func (q question) ask(hub protocol.Caller, model string, corrections []ink.Correction) (ink.Reading, error) {
	q.args.Model, q.args.Corrections = model, corrections
	return engine.Read(hub, q.op, q.args, q.body)
}

// Classes returns those of the latest reading, or of the current network if nothing has been read.
func (s *Sketch) Classes() class.Names {
	if len(s.result.marks) > 0 {
		return s.result.classes
	}
	return s.networks.Current().Info.Classes
}
