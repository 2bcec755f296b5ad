package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/pad/size"
)

// Reader is the pad, and what the current model reads on it.
type Reader struct {
	*shared
	pad     js.Value // the <inkling-pad> element, which holds the strokes
	teacher *Teacher
	photo   *photo     // shown and read in place of the strokes
	sample  *ink.Frame // likewise
	onRead  func()
	reads   latest
	ready   bool // a model has answered
	inked   bool
	err     error
	reading ink.Reading
	chosen  int     // the digit whose picture and probabilities are shown
	seen    *bitmap // that picture
}

// photo is a picture that web/static/assets/photo.js has decoded.
type photo struct {
	engine.PictureSize
	URL string `json:"url"`
}

func newReader(s *shared) *Reader {
	c := &Reader{shared: s, teacher: &Teacher{shared: s}}
	s.onModel = append(s.onModel, c.read)
	return c
}

func (c *Reader) start() {
	c.pad = global("document").Call("querySelector", "inkling-pad")
	c.listen(c.pad, "ink", c.inkChanged)
	c.listen(js.Global(), "photo", func() { c.background(c.openPhoto) })
	c.inkChanged()
	c.background(c.openPhoto) // one may have been chosen while the program was loading
}

func (c *Reader) inkChanged() {
	c.inked, c.photo, c.sample = c.pad.Get("strokes").Length() > 0, nil, nil
	c.read()
}

// openPhoto replaces the ink with the newest picture, unless that cannot be decoded.
func (c *Reader) openPhoto() {
	opened, _, err := engine.Call[*photo](c.hub, "openPhoto", nil, nil, nil)
	if err != nil {
		c.err = err
	} else if opened != nil {
		c.replaceInk(opened, nil)
	}
}

// replaceInk clears the pad, and shows a picture or an image that is already framed.
func (c *Reader) replaceInk(picture *photo, sample *ink.Frame) {
	c.pad.Call("clear")
	c.photo, c.sample = picture, sample
	c.read()
}

// read has the ink read again, as soon as the last reading is in.
func (c *Reader) read() {
	c.reads.request(c.shared, func() {
		id, err := c.load(c.current)
		var reading ink.Reading
		if err == nil {
			reading, err = c.readPad(id)
		}
		c.err = err
		c.show(reading)
		if c.err == nil && !c.ready {
			c.ready = true
			c.pad.Call("upgrade") // only now, so that Ebiten's download delays no answer
		}
	})
}

func (c *Reader) readPad(id string) (ink.Reading, error) {
	if c.photo != nil {
		return engine.Read(c.hub, "readPhoto", engine.ReadArgs{Model: id}, nil)
	}
	if c.sample != nil {
		return engine.Read(c.hub, "read", engine.ReadArgs{Model: id, Frame: true}, c.sample[:])
	}
	return engine.Read(c.hub, "read", engine.ReadArgs{Model: id, Brush: size.Brush}, c.strokes())
}

// strokes returns the ink as a line of a stroke file.
func (c *Reader) strokes() []byte {
	return []byte(`{"strokes":` + global("JSON").Call("stringify", c.pad.Get("strokes")).String() + "}")
}

func (c *Reader) show(reading ink.Reading) {
	c.reading = reading
	c.choose(pick(c.unsure() >= 0, c.unsure(), len(reading.Digits)-1))
}

func (c *Reader) choose(i int) {
	if c.chosen, c.seen = i, nil; i >= 0 {
		c.seen = digitBitmap(c.reading.Digits[i].Frame[:])
	}
	if c.onRead != nil {
		c.onRead()
	}
}

// digit returns the chosen digit, or an empty one.
func (c *Reader) digit() ink.Digit {
	if c.seen == nil {
		return ink.Digit{Digit: -1}
	}
	return c.reading.Digits[c.chosen]
}

func (c *Reader) canTeach() bool {
	return c.seen != nil && !c.teacher.busy && c.current.info.ID != "" && !c.current.training
}

func (c *Reader) chooseModel(event vugu.DOMEvent) {
	if i, err := strconv.Atoi(valueOf(event)); err == nil {
		c.use(c.models[i])
	}
}

// press calls a method of the pad once Vugu's handler has returned.
func (c *Reader) press(method string) { go c.pad.Call(method) }

func (c *Reader) unsure() int {
	return slices.IndexFunc(c.reading.Digits, func(d ink.Digit) bool { return !d.Sure })
}

func (c *Reader) answerClass() string {
	n := len(c.reading.Text)
	return "answer" + pick(n > 4, " long", pick(n > 2, " middling", "")) + pick(c.unsure() >= 0, " unsure", "")
}

// remark says how sure the reading is.
func (c *Reader) remark() string {
	digits := c.reading.Digits
	switch unsure := c.unsure(); {
	case !c.ready && c.err == nil:
		return "Loading the network. You can draw already."
	case len(digits) == 0 && c.photo != nil:
		return "No writing was found in the picture."
	case len(digits) == 0:
		return "The answer appears as you draw."
	case unsure >= 0:
		return "Not sure" + pick(len(digits) > 1, fmt.Sprintf(" of digit %d", unsure+1), "") + ". " + guesses(digits[unsure])
	}
	least := slices.MinFunc(digits, func(a, b ink.Digit) int { return cmp.Compare(confidence(a), confidence(b)) })
	return pick(len(digits) > 1, "At least ", "") + wholePercent(confidence(least)) + " sure."
}

func guesses(d ink.Digit) string {
	order := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(d.Probabilities[b], d.Probabilities[a]) })
	return fmt.Sprintf("Best guesses: %d, %d or %d.", order[0], order[1], order[2])
}

func confidence(d ink.Digit) float32 { return d.Probabilities[d.Digit] }

// wholePercent never rounds up to 100%, which no network has earned.
func wholePercent(p float32) string { return fmt.Sprintf("%.0f%%", min(100*p, 99)) }

// outline is the box drawn around a digit.
type outline struct {
	x, y, width, height int
	class, label        string
}

func (c *Reader) outlines() (list []outline) {
	scale, left, top, margin := 1.0, 0.0, 0.0, float64(size.Brush)
	if p := c.photo; p != nil { // which is shown as large as fits, in the middle
		scale = min(size.Width/p.Width, size.Height/p.Height)
		left, top, margin = (size.Width-scale*p.Width)/2, (size.Height-scale*p.Height)/2, 5
	}
	for i, d := range pick(c.sample == nil, c.reading.Digits, nil) {
		x, y, width, height := left+scale*d.Box[0], top+scale*d.Box[1], scale*d.Box[2], scale*d.Box[3]
		list = append(list, outline{
			int(x - margin), int(y - margin), int(width + 2*margin), int(height + 2*margin),
			pick(d.Sure, "", "unsure") + pick(i == c.chosen, " chosen", ""),
			pick(d.Sure, wholePercent(confidence(d)), "?"),
		})
	}
	return list
}
