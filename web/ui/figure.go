package ui

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/vugu/vugu"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights"
)

// Figure is the page in the frame of an embedded figure. What has to last is in
// its session, web/static/assets/session.js, which is its way to the hub.
type Figure struct {
	*shared
	kinds  []FigureKind
	kind   FigureKind
	reader *Reader
	body   figureBody // nil for draw, which is only the reader
	fresh  bool       // it has no memory

	bad          error // what is wrong with its attributes
	named        *model
	specs, saves latest
	spec         spec
}

// FigureKind is a value of the show attribute.
type FigureKind struct {
	name  string
	pad   padUse
	model string // that it shows unless told otherwise; empty if it needs none
	body  func(*Figure) figureBody
}

type padUse int

const (
	noPad     padUse = iota
	hiddenPad        // it has a sample digit
	sidePad          // which starts with one
	wholePad
)

// figureBody is what a figure shows besides its pad.
type figureBody interface {
	vugu.Builder

	// controls names what an author may list in the attribute of that name.
	controls() []string

	// configure checks the attributes, and takes those that differ from before.
	configure(before figure.Attributes) error

	memory() memory
	start()
	ready() bool
}

// spec is what the page wants of a figure.
type spec struct {
	Attributes figure.Attributes

	// Link is what the figure named by the model attribute has to offer, if there is such a figure.
	Link *struct {
		Model protocol.ModelInfo
		Job   string
	}
}

// NewFigure returns a draw figure, which prepare may turn into another. more may be nil.
func NewFigure(hub protocol.Caller, more func() []FigureKind) *Figure {
	c := &Figure{shared: newShared(reporting{hub}), kinds: []FigureKind{{name: "draw", pad: wholePad, model: weights.Reader}}}
	if more != nil {
		c.kinds = append(c.kinds, more()...)
	}
	c.kind, c.reader = c.kinds[0], newReader(c.shared)
	return c
}

func (c *Figure) prepare(text []byte) error {
	var state struct {
		Spec   spec
		Memory *json.RawMessage `json:"state"`
	}
	if err := json.Unmarshal(text, &state); err != nil {
		return err
	}
	c.spec, c.fresh, c.kind = state.Spec, state.Memory == nil, FigureKind{}
	if i := slices.IndexFunc(c.kinds, func(k FigureKind) bool { return k.name == c.spec.Attributes.Show() }); i >= 0 {
		c.kind = c.kinds[i]
	}
	if c.kind.body != nil {
		c.body = c.kind.body(c)
	}
	if !c.fresh {
		if err := c.memory().UnmarshalJSON(*state.Memory); err != nil {
			return err
		}
	}
	c.follow()
	return nil
}

// memory begins with the attributes, so that only those that have since changed undo the reader's work.
func (c *Figure) memory() memory {
	m := memory{kept[figure.Attributes]{func() figure.Attributes { return c.attributes }, c.configure}, c.modelMemory(), c.reader.memory()}
	if c.body != nil {
		m = append(m, c.body.memory())
	}
	return m
}

func (c *Figure) start() {
	if c.kind.pad != noPad {
		c.reader.start()
	}
	if c.fresh && (c.kind.pad == hiddenPad || c.kind.pad == sidePad) {
		c.reader.writeSample()
	}
	if c.body != nil {
		c.body.start()
	}
	go func() {
		_, c.problem = c.hub.Call("watch", nil, nil, func(_ string, event protocol.Message) {
			c.spec = spec{}
			c.problem = json.Unmarshal(event.JSON, &c.spec)
			c.specs.request(c.shared, c.follow)
		})
	}()
}

// follow makes the figure what its spec says.
func (c *Figure) follow() {
	if !maps.Equal(c.attributes, c.spec.Attributes) {
		c.speak(c.spec.Attributes.Language())
		c.configure(c.spec.Attributes)
	}
	if link := c.spec.Link; link != nil && c.named != nil {
		changed := c.named.info.ID != link.Model.ID
		if c.named.info, c.named.training = link.Model, link.Job != ""; changed {
			c.use(c.named)
		}
	}
}

func (c *Figure) configure(attributes figure.Attributes) {
	before := c.attributes
	c.attributes = attributes
	var controls []string
	if c.kind.pad >= sidePad {
		controls = readerControls
	}
	modelErr := c.chooseModel()
	var bodyErr, accentErr error
	if c.body != nil {
		controls, bodyErr = slices.Concat(controls, c.body.controls()), c.body.configure(before)
	}
	if accent := attributes.Word("accent", "red"); !isColour(accent) {
		accentErr = &preset.OptionError{Option: "accent", Err: fmt.Errorf("%.40q is not a CSS colour", accent)}
	}
	c.bad = cmp.Or(figure.Check(protocol.Spec{Attributes: attributes, Link: &protocol.Offer{}}, controls), accentErr, modelErr, bodyErr)
}

// chooseModel follows the model attribute. A figure that does not train takes a
// preset only as the name of a shipped model.
func (c *Figure) chooseModel() (err error) {
	wanted := c.attributes.Model()
	if name := c.attributes.Word("preset", ""); name != "" && c.kind.name != "train" {
		if _, err = preset.Parse(map[string]string{"preset": name}); err == nil && !slices.Contains(weights.Names, name) {
			err = &preset.OptionError{Option: "preset", Err: errors.New(`only a train figure can train it; give that a name, and this one model="#name"`)}
		} else if err == nil {
			wanted = cmp.Or(wanted, name)
		}
	}
	if wanted = cmp.Or(wanted, c.kind.model); wanted == "" {
		c.named = nil
	} else if c.named == nil || c.named.key != wanted {
		c.named = cmp.Or(c.find(wanted), &model{key: wanted, name: shorten(wanted, maxName), source: pick(strings.HasPrefix(wanted, "#"), "", wanted)})
		c.use(c.named)
	}
	return err
}

// failure is why the figure shows a message in place of itself.
func (c *Figure) failure() error {
	if c.bad == nil && strings.HasPrefix(c.attributes.Model(), "#") && c.spec.Link == nil {
		return &preset.OptionError{Option: "model", Err: fmt.Errorf("no figure on this page has the name %.40q", c.attributes.Model()[1:])}
	}
	return c.bad
}

func (c *Figure) waiting() bool { return c.named != nil && c.named.waiting() && c.current == c.named }

func (c *Figure) ready() bool {
	return c.failure() == nil && (c.waiting() || (c.kind.pad == noPad || c.reader.ready) && (c.body == nil || c.body.ready()))
}

func (c *Figure) class() string {
	settling := !c.ready() && c.failure() == nil && c.kind.pad != wholePad
	return "show-" + c.kind.name + pick(c.kind.pad == sidePad, " side-pad", "") + pick(settling, " settling", "")
}

// rendered tells the session what is new. It ignores what it has heard before.
func (c *Figure) rendered() {
	c.saves.run(func() {
		offer := c.offer()
		_, _ = c.hub.Call("remember", map[string]any{"state": c.memory(), "offer": offer}, nil, nil)
		if err := c.failure(); err != nil {
			announce(c.hub, "error", protocol.Describe(err))
		} else if c.ready() {
			announce(c.hub, "error", nil)
			announce(c.hub, "ready", map[string]string{"show": c.kind.name})
			if c.kind.pad >= sidePad && c.reader.ready {
				announce(c.hub, "read", c.reader.reading)
			}
			if c.facts != nil {
				announce(c.hub, "change", c.facts)
			}
		}
	})
}

// announce has the session fire an event, unless detail is nil or the same as last time.
func announce(hub protocol.Caller, name string, detail any) {
	_, _ = hub.Call("announce", map[string]any{"name": name, "detail": detail}, nil, nil) // it fails only if the figure has gone
}

// reporting is a hub whose failures reach the page as events. The session reports
// those of training, which goes on without the view.
type reporting struct{ protocol.Caller }

func (r reporting) Call(op string, args any, body []byte, onEvent func(string, protocol.Message)) (protocol.Message, error) {
	reply, err := r.Caller.Call(op, args, body, onEvent)
	if err != nil && op != "train" && err.Error() != protocol.ErrStopped.Error() {
		announce(r.Caller, "error", protocol.Describe(err))
	}
	return reply, err
}
