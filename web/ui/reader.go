package ui

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/pad/size"
	"github.com/inkling-nn/inkling/web/protocol"
)

// Reader is the pad, and what the current model reads on it.
type Reader struct {
	*shared
	pad     js.Value // the <inkling-pad> element, which holds the strokes
	teacher *Teacher
	photo   *photo     // shown and read in place of the strokes
	sample  *ink.Frame // likewise
	samples int        // how many have been written
	saved   readerMemory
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
	protocol.PictureSize
	URL string `json:"url"`
}

// readerMemory is what is on the pad.
type readerMemory struct {
	Strokes json.RawMessage
	Photo   bool
	Sample  *ink.Frame
	Samples int
}

// readerControls are what a figure with a pad may offer.
var readerControls = []string{"model", "picture", "teach"}

func newReader(s *shared) *Reader { return &Reader{shared: s, teacher: &Teacher{shared: s}} }

func (c *Reader) memory() memory {
	return memory{kept[readerMemory]{
		save:    func() readerMemory { return readerMemory{c.saved.Strokes, c.photo != nil, c.sample, c.samples} },
		restore: func(saved readerMemory) { c.saved = saved },
	}}
}

func (c *Reader) start() {
	saved := c.saved
	c.pad = findPad()
	if string(strokesOn(c.pad)) == "[]" && bytes.HasPrefix(saved.Strokes, []byte("[")) {
		c.setStrokes(saved.Strokes)
	}
	c.onModel = append(c.onModel, c.read)
	c.listen(c.pad, "ink", c.inkChanged)
	c.listen(js.Global(), "photo", func() { c.background(func() { c.openPhoto(false) }) })
	c.inkChanged()
	c.sample, c.samples = saved.Sample, saved.Samples
	c.background(func() { c.openPhoto(saved.Photo) }) // one may also have been chosen while the program was loading
	c.teacher.retest()
}

func (c *Reader) inkChanged() {
	c.inked, c.photo, c.sample = c.pad.Get("strokes").Length() > 0, nil, nil
	c.read()
}

// openPhoto replaces the ink with the newest picture, unless that cannot be
// decoded. again asks for one that has been opened before, if there is none newer.
func (c *Reader) openPhoto(again bool) {
	if !c.attributes.Allows("picture") {
		return
	}
	opened, _, err := callHub[*photo](c.hub, "openPhoto", again, nil, nil)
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
		reading := ink.Reading{Digits: []ink.Digit{}}
		c.saved.Strokes = strokesOn(c.pad)
		if id != "" {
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
		return engine.Read(c.hub, "readPhoto", protocol.ReadArgs{Model: id}, nil)
	}
	if c.sample != nil {
		return engine.Read(c.hub, "read", protocol.ReadArgs{Model: id, Frame: true}, c.sample[:])
	}
	return engine.Read(c.hub, "read", protocol.ReadArgs{Model: id, Brush: size.Brush}, c.strokes())
}

// strokes returns the ink as a line of a stroke file.
func (c *Reader) strokes() []byte {
	return slices.Concat([]byte(`{"strokes":`), c.saved.Strokes, []byte("}"))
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

// frame returns the chosen digit as the network sees it, or a blank.
func (c *Reader) frame() *ink.Frame { return cmp.Or(c.digit().Frame, new(ink.Frame)) }

// teach waits for the reading to catch up with the pen, so that it never teaches half a digit.
func (c *Reader) teach(digit int) {
	c.background(func() {
		for c.reads.running {
			breathe()
		}
		if c.canTeach() {
			c.teacher.teach(c.digit().Frame, c.digitStrokes(), digit)
		}
	})
}

// digitStrokes returns the strokes that lie in the chosen digit's box.
func (c *Reader) digitStrokes() []ink.Stroke {
	drawn, _ := ink.ParseSample(c.strokes()) // they have been read, so they are sound
	const slack = 0.01
	box := c.digit().Box
	return slices.DeleteFunc(drawn.Strokes, func(stroke ink.Stroke) bool {
		b := ink.Bounds(stroke)
		return min(b.Left-box[0], b.Top-box[1], box[0]+box[2]-b.Right, box[1]+box[3]-b.Bottom) < -slack
	})
}

func (c *Reader) canTeach() bool {
	return c.attributes.Allows("teach") && c.seen != nil && !c.teacher.busy && c.current.info.ID != "" && !c.current.training
}

func (c *Reader) chooseModel(event vugu.DOMEvent) {
	if i, err := strconv.Atoi(valueOf(event)); err == nil {
		c.use(c.models[i])
		c.teacher.retest()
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
		return tr("Loading the network. You can draw already.")
	case len(digits) == 0 && c.photo != nil:
		return tr("No writing was found in the picture.")
	case len(digits) == 0:
		return tr("The answer appears as you draw.")
	case unsure >= 0:
		return pick(len(digits) > 1, tr("Not sure of digit %d.", unsure+1), tr("Not sure.")) + " " + guesses(digits[unsure])
	}
	least := slices.MinFunc(digits, func(a, b ink.Digit) int { return cmp.Compare(confidence(a), confidence(b)) })
	return tr(pick[phrase](len(digits) > 1, "At least %s sure.", "%s sure."), wholePercent(confidence(least)))
}

func guesses(d ink.Digit) string {
	order := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(d.Probabilities[b], d.Probabilities[a]) })
	return tr("Best guesses: %d, %d or %d.", order[0], order[1], order[2])
}

func confidence(d ink.Digit) float32 { return d.Probabilities[d.Digit] }

// wholePercent never rounds up to 100%, which no network has earned.
func wholePercent(p float32) string { return fmt.Sprintf("%.0f%%", min(100*p, 99)) }
