// Package figureview is the page in the frame of an embedded figure. It can be dropped at
// any moment: what has to last is in its session, web/static/assets/embed/session.js,
// which is also its way to the hub.
package figureview

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/ui/draw"
	"github.com/inkling-nn/inkling/web/ui/page"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Figure is a pad, a body, or both.
type Figure struct {
	hub      protocol.Caller
	page     *page.Page
	language page.Language
	library  *models.Library
	reader   *draw.Reader
	makeBody func(Deps, figure.Kind) Body // nil in the program that has only draw

	kind  figure.Kind
	body  Body // nil for draw, which is only the pad
	fresh bool // no earlier view has shown this figure

	heard      protocol.Spec // the latest, which the figure may have yet to follow
	dropLink   func()        // lets go of the weights that heard offers
	spec       protocol.Spec
	attributes figure.Attributes // as the figure last took them
	named      *models.Network   // by its model attribute, or by default; nil if it needs none
	bad        error             // what is wrong with a value that only the browser or the body can judge
	failure    error             // why the figure shows a message in place of itself

	following, telling tasks.Latest
	teller             *figure.Teller
}

// Deps is what a body may need.
type Deps struct {
	Hub     protocol.Caller
	Loop    tasks.Loop
	Library *models.Library
	Reader  *draw.Reader
	Named   func() *models.Network // by the model attribute; nil if there is none
}

// Body is what a figure shows besides its pad.
type Body interface {
	vugu.Builder

	// Controls names what an author may list in the attribute of that name.
	Controls() []string

	// Configure checks the attributes, and takes those that differ from before.
	Configure(now, before figure.Attributes) error

	// State returns what a later view is to Restore, which it does between Configure and Start.
	State() any
	Restore(state []byte) error

	Start()
	Ready() bool

	// Reword follows a change of language.
	Reword()
}

// Changer is a body that has an inkling-change event.
type Changer interface{ Facts() map[string]any }

// Trainer is a body that trains networks.
type Trainer interface {
	// Offer returns what linked figures get, in place of the network that reads the pad.
	Offer() protocol.Offer

	// Jobs names the legs that a later view would follow.
	Jobs() []string
}

// Run returns what takes over the document as a figure. makeBody is nil in the program that has only draw.
func Run(makeBody func(Deps, figure.Kind) Body) func(session protocol.Caller, start string) error {
	return func(session protocol.Caller, start string) error {
		document := page.New()
		return document.Run(New(session, document, makeBody), []byte(start))
	}
}

// New returns a draw figure, which Prepare may turn into another. makeBody may be nil.
func New(session protocol.Caller, p *page.Page, makeBody func(Deps, figure.Kind) Body) *Figure {
	teller := figure.NewTeller(session)
	hub := reporting{session, teller}
	c := &Figure{hub: hub, page: p, library: models.New(hub, p), makeBody: makeBody, kind: figure.Kinds[0]}
	c.teller, c.dropLink = teller, func() {}
	c.reader = draw.New(draw.Deps{
		Hub: hub, Loop: p, Library: c.library, Listeners: new(widget.Listeners),
		Allows: func(control string) bool { return c.attributes.Allows(control) },
	})
	return c
}

// Prepare implements [page.Root].
func (c *Figure) Prepare(text []byte) error {
	var start protocol.FigureStart
	if err := json.Unmarshal(text, &start); err != nil {
		return err
	}
	c.hear(start.Spec)
	c.spec, c.fresh = start.Spec, start.State == nil
	attributes := figure.Attributes(c.spec.Attributes)
	c.language.Speak(c.hub, attributes.Language())
	kind, known := figure.Find(attributes.Show())
	if c.kind = kind; known && kind.Pad != figure.WholePad {
		c.body = c.makeBody(Deps{c.hub, c.page, c.library, c.reader, func() *models.Network { return c.named }}, kind)
	}
	if !c.fresh {
		if err := c.restore(start.State); err != nil {
			return err
		}
	}
	c.follow()
	return nil
}

// Rivals implements [page.Root].
func (c *Figure) Rivals() page.Rivals {
	return page.Rivals{Picture: c.kind.Pad == figure.SidePad, Training: c.library.IsTraining(), Writing: c.reader.IsWrittenOn()}
}

// Start implements [page.Root].
func (c *Figure) Start() {
	if c.hasPad() {
		c.reader.Start()
	}
	if c.fresh && c.kind.Pad.StartsWithSample() {
		c.reader.WriteSample()
	}
	if c.body != nil {
		c.body.Start()
	}
	c.page.Go(func() {
		_, c.page.Problem = protocol.Watch.Call(c.hub, nil, protocol.SpecChanged.On(func(spec protocol.Spec) {
			c.hear(spec)
			c.following.Do(c.page, func() {
				c.speak(figure.Attributes(spec.Attributes).Language())
				c.spec = c.heard // which may be newer, since that can block
				c.follow()
			})
		}))
	})
}

// hear takes a spec, and the weights that it gives.
func (c *Figure) hear(spec protocol.Spec) {
	var id string
	if spec.Link != nil && spec.Link.Model != nil {
		id = spec.Link.Model.ID
	}
	dropEarlier := c.dropLink
	c.heard, c.dropLink = spec, c.library.Adopt(id)
	dropEarlier()
}

func (c *Figure) speak(language string) {
	if language != c.language.Wanted && c.language.Speak(c.hub, language) && c.body != nil {
		c.body.Reword()
	}
}

// follow makes the figure what its spec says.
func (c *Figure) follow() {
	if c.attributes == nil || !maps.Equal(c.attributes, c.spec.Attributes) {
		c.configure(c.spec.Attributes)
	}
	if link := c.spec.Link; link != nil && c.named != nil && c.named.Linked {
		c.library.Follow(c.named, *link)
	}
	c.failure = c.check()
}

func (c *Figure) configure(attributes figure.Attributes) {
	before := c.attributes
	c.attributes, c.bad = attributes, checkAccent(attributes)
	if wanted := c.kind.WantedModel(attributes); wanted == "" {
		c.named = nil
	} else if c.named == nil || c.named.Key != wanted {
		c.named = c.library.Named(wanted)
		c.library.Choose(c.named)
	}
	if c.body != nil {
		c.bad = cmp.Or(c.bad, c.body.Configure(attributes, before))
	}
}

func checkAccent(attributes figure.Attributes) error {
	if accent := attributes.Word("accent", "red"); !widget.Global("CSS").Call("supports", "color", accent).Bool() {
		return &preset.OptionError{Option: "accent", Err: fault.New("not-a-colour", "%.40q is not a CSS colour", accent)}
	}
	return nil
}

func (c *Figure) check() error {
	var controls []string
	if c.kind.Pad.Shown() {
		controls = figure.PadControls
	}
	if c.body != nil {
		controls = slices.Concat(controls, c.body.Controls())
	}
	return cmp.Or(figure.Check(c.spec, controls), c.bad)
}

func (c *Figure) problem() error { return cmp.Or(c.page.Problem, c.language.Err) }

// offers reports whether the figure has a button of the toolbar.
func (c *Figure) offers(button string) bool { return c.failure == nil && c.attributes.Allows(button) }

func (c *Figure) hasPad() bool { return c.kind.Pad != figure.NoPad }

// waiting reports whether the figure is linked to one that has yet to train a network.
func (c *Figure) waiting() bool {
	return c.named != nil && !c.named.HasWeights() && c.library.Current() == c.named && c.failure == nil
}

func (c *Figure) ready() bool {
	answered := !c.hasPad() || c.reader.Ready()
	return c.failure == nil && (c.waiting() || answered && (c.body == nil || c.body.Ready()))
}

func (c *Figure) showsPad() bool  { return c.failure == nil && c.kind.Pad.Shown() }
func (c *Figure) showsBody() bool { return c.failure == nil && c.body != nil && !c.waiting() }

// hiddenPadErr is the error that the pad would show if it were in sight.
func (c *Figure) hiddenPadErr() error {
	if c.kind.Pad != figure.HiddenPad || c.failure != nil {
		return nil
	}
	return c.reader.Err()
}

func (c *Figure) class() string {
	class := "show-" + c.kind.Name
	if c.kind.Pad == figure.SidePad {
		class += " side-pad"
	}
	if !c.ready() && c.failure == nil && c.kind.Pad != figure.WholePad {
		class += " settling"
	}
	return class
}
