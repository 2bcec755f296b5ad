// Package draw shows the pad, what the current network reads on it, and the lessons that
// correct it. Every view has it, and so do many figures. Package web/sketch makes its decisions.
package draw

import (
	"cmp"
	"time"

	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Deps is what a Reader needs.
type Deps struct {
	Hub       protocol.Caller // not used before Start
	Loop      tasks.Loop
	Library   *models.Library
	Listeners *widget.Listeners
	Allows    func(control string) bool // of figure.PadControls; nil allows them all
}

// State is what is on the pad, and what Undo would bring back.
type State = sketch.State

// Reader is the pad and its answer.
type Reader struct {
	deps    Deps
	sketch  *sketch.Sketch
	pad     *pad // nil until Start
	verdict *Verdict
	lessons *Lessons
	preview *Preview // nil in a figure
	image   cachedBitmap
	bare    bool

	penMoved int64 // when it last did, in milliseconds since 1970
}

// New returns a blank Reader, which can be rendered without a browser until it is started.
func New(deps Deps) *Reader {
	if deps.Allows == nil {
		deps.Allows = func(string) bool { return true }
	}
	s := sketch.New(deps.Hub, deps.Loop, deps.Library)
	return &Reader{
		deps:   deps,
		sketch: s,
		verdict: &Verdict{
			sketch: s, library: deps.Library, allows: deps.Allows,
			answer: &Answer{sketch: s}, corrector: &Corrector{sketch: s},
		},
		lessons: &Lessons{sketch: s, library: deps.Library},
	}
}

// IsWrittenOn reports whether the pen has moved in the last second.
func (c *Reader) IsWrittenOn() bool { return time.Now().UnixMilli()-c.penMoved < 1000 }

// Start connects the Reader to its pad, which must have been rendered.
func (c *Reader) Start() {
	c.pad = findPad()
	c.deps.Listeners.Listen(c.pad.element, "ink", func() {
		if !c.pad.setting {
			c.penMoved = time.Now().UnixMilli()
			c.sketch.PenMoved()
		}
	})
	c.deps.Listeners.Listen(c.pad.element, "undo", c.sketch.Undo)
	c.deps.Listeners.Listen(c.pad.element, "press", func() { c.sketch.PickAt(c.pad.pressed()) })
	c.deps.Listeners.Listen(widget.Global("window"), "photo", c.takePhoto)
	c.deps.Library.OnChange(c.sketch.Read)
	c.sketch.OnRead(func() {
		if c.sketch.Ready() {
			c.pad.upgrade() // only now, so that Ebiten's download delays no answer
		}
	})
	c.sketch.Start(c.pad)
	c.takePhoto() // one may have been chosen while the program was loading
}

func (c *Reader) takePhoto() {
	if c.takesPictures() {
		c.sketch.TakePhoto()
	}
}

// State returns what another program needs to carry on.
func (c *Reader) State() State { return c.sketch.State() }

// Restore takes up an earlier program's state. It must come before Start.
func (c *Reader) Restore(state State) { c.sketch.Restore(state) }

// Ready reports whether a network has answered.
func (c *Reader) Ready() bool { return c.sketch.Ready() }

// Reading returns the latest reading.
func (c *Reader) Reading() ink.Reading { return c.sketch.Reading() }

// Frame returns the chosen digit as the network sees it, or a blank.
func (c *Reader) Frame() *ink.Frame { return cmp.Or(c.sketch.NearestFrame(), new(ink.Frame)) }

// Strokes returns the ink of that digit, if it was drawn.
func (c *Reader) Strokes() []ink.Stroke { return c.sketch.NearestStrokes() }

// OnRead has a function called after each reading, and when another of its marks is chosen. It must not block.
func (c *Reader) OnRead(listener func()) { c.sketch.OnRead(listener) }

// ShowImage covers the pad with a digit that is already framed.
func (c *Reader) ShowImage(frame *ink.Frame) { c.sketch.ShowImage(frame) }

// WriteSample puts a made-up digit, or a test image, on the pad.
func (c *Reader) WriteSample() { c.sketch.WriteSample() }

// Err returns why the last picture could not be opened, or else why the pad could not be read.
func (c *Reader) Err() error { return c.sketch.Err() }

// Read has the pad read again.
func (c *Reader) Read() { c.sketch.Read() }

// SetBare leaves the Reader with only its pad, for a view that words the answer itself.
func (c *Reader) SetBare(bare bool) { c.bare = bare }

// Sketch returns what is on the pad, for such a view.
func (c *Reader) Sketch() *sketch.Sketch { return c.sketch }

func (c *Reader) offersSample() bool { return !c.bare && c.sketch.HasSample() }

func (c *Reader) prompt() string {
	if c.bare {
		return tr("Draw a symbol here")
	}
	return c.sketch.Prompt()
}

func (c *Reader) label() string {
	if c.sketch.Classes() == class.Digits && !c.bare {
		return tr("Draw a digit")
	}
	return tr("Draw a symbol")
}

func (c *Reader) takesPictures() bool { return c.deps.Allows("picture") }
func (c *Reader) hasPhoto() bool      { return c.sketch.Photo() != nil }
func (c *Reader) hasImage() bool      { return c.sketch.Image() != nil }

// rendered gives the focus to the pad if the control that had it has just been disabled or hidden.
// The browser would drop it, and the next Tab would start from the top of the page.
func (c *Reader) rendered(section js.Value) {
	focused := section.Call("querySelector", ":focus:disabled, [hidden]:focus, [hidden] :focus")
	if focused.Truthy() && c.pad != nil {
		c.pad.focus()
	}
}
