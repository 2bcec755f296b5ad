package symbols

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/protocol"
)

// Drawn makes an example of a drawing.
func Drawn(label string, strokes []ink.Stroke) (Record, error) {
	strokes = slices.DeleteFunc(slices.Clone(strokes), func(s ink.Stroke) bool { return len(s) == 0 })
	if len(strokes) == 0 {
		return Record{}, fault.New("example-blank", "nothing has been drawn")
	}
	if err := ink.Check(strokes); err != nil {
		return Record{}, err
	}
	text, err := json.Marshal(strokes)
	return Record{Label: label, Strokes: text}, err
}

// Framed makes an example of a picture's 28×28 pixels.
func Framed(label string, pixels []byte) (Record, error) {
	if want := len(ink.Frame{}); len(pixels) != want {
		return Record{}, fault.New("example-pixels", "the picture has %d pixels, not %d", len(pixels), want)
	}
	if slices.Max(pixels) == 0 {
		return Record{}, errNoInk()
	}
	return Record{Label: label, Pixels: pixels}, nil
}

func errNoInk() error { return fault.New("example-no-ink", "no drawing was found in the picture") }

// Photographed makes an example of the picture on the pad, which has an id. It blocks.
func (s *Set) Photographed(label, id string) (Record, error) {
	return s.picture(label, protocol.PhotoPixels, id)
}

// picture asks for a picture's pixels, and cleans and frames them as reading does.
func (s *Set) picture(label string, op protocol.Op[string, protocol.PictureSize], id string) (Record, error) {
	size, rgba, err := op.CallWithBytes(s.hub, id, nil)
	if err != nil {
		return Record{}, err
	}
	picture, err := ink.NewPicture(size.Columns, size.Rows, bytes.NewReader(rgba))
	if err != nil {
		return Record{}, err
	}
	frame := picture.Frame("")
	if frame == nil {
		return Record{}, errNoInk()
	}
	return Framed(label, frame[:])
}

// Frame returns an example as a network sees it.
func (s *Set) Frame(example Record) *ink.Frame {
	if frame := s.frames[example.Key]; frame != nil {
		return frame
	}
	frame := new(ink.Frame)
	copy(frame[:], example.Pixels)
	var strokes []ink.Stroke
	if json.Unmarshal(example.Strokes, &strokes) == nil {
		frame = ink.FrameStrokes(strokes, ink.PenWidth)
	}
	s.frames[example.Key] = frame
	return frame
}
